# faults: depth-per-pop
import sys
from collections import deque
input = sys.stdin.readline

N, M, R = map(int, input().split())
graph = [[] for _ in range(N + 1)]
for _ in range(M):
    u, v = map(int, input().split())
    graph[u].append(v)
    graph[v].append(u)

for edges in graph:
    edges.sort()

depth = [-1] * (N + 1)
depth[R] = 0
q = deque([R])
level = 0
while q:
    level += 1
    now = q.popleft()
    for nxt in graph[now]:
        if depth[nxt] == -1:
            depth[nxt] = level
            q.append(nxt)

for d in depth[1:]:
    print(d)
