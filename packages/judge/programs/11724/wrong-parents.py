# faults: parents-for-roots
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
parent = list(range(n + 1))


def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


for _ in range(m):
    u, v = map(int, input().split())
    a, b = find(u), find(v)
    if a < b:
        parent[b] = a
    else:
        parent[a] = b
print(len(set(parent[1:])))
