import sys
from collections import deque

input = sys.stdin.readline
n, m, r = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    graph[u].append(v)
    graph[v].append(u)
order = [0] * (n + 1)
order[r] = count = 1
q = deque([r])
while q:
    for v in sorted(graph[q.popleft()]):
        if not order[v]:
            count += 1
            order[v] = count
            q.append(v)
print("\n".join(map(str, order[1:])))
