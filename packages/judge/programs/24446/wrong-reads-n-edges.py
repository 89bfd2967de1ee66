# faults: misreads-input
import sys
from collections import deque
input = sys.stdin.readline

N, M, R = map(int, input().split())
graph = [[] for _ in range(N + 1)]
for _ in range(N):
    u, v = map(int, input().split())
    graph[u].append(v)
    graph[v].append(u)

depth = [-1] * (N + 1)
depth[R] = 0
q = deque([R])
while q:
    now = q.popleft()
    for nxt in graph[now]:
        if depth[nxt] == -1:
            depth[nxt] = depth[now] + 1
            q.append(nxt)

for d in depth[1:]:
    print(d)
