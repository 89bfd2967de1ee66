# faults: zero-for-unreached, start-not-marked
import sys
from collections import deque
input = sys.stdin.readline

N, M, R = map(int, input().split())
graph = [[] for _ in range(N + 1)]
for _ in range(M):
    u, v = map(int, input().split())
    graph[u].append(v)
    graph[v].append(u)

depth = [0] * (N + 1)
q = deque([R])
while q:
    now = q.popleft()
    for nxt in graph[now]:
        if not depth[nxt]:
            depth[nxt] = depth[now] + 1
            q.append(nxt)

for d in depth[1:]:
    print(d)
