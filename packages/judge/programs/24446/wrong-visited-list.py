# faults: list-as-visited
import sys
from collections import deque

n, m, r = map(int, sys.stdin.readline().split())
edges = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, sys.stdin.readline().split())
    edges[a].append(b)
    edges[b].append(a)

visited = []
result = [-1] * n
need = deque([(r, 0)])
while need:
    node, d = need.popleft()
    if node not in visited:
        visited.append(node)
        result[node - 1] = d
        need.extend((x, d + 1) for x in edges[node])
for x in result:
    print(x)
