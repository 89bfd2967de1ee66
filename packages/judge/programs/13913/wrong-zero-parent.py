# faults: zero-for-no-parent
from collections import deque

n, k = map(int, input().split())
dist = [-1] * 100001
prev = [0] * 100001
dist[n] = 0
q = deque([n])
while q:
    x = q.popleft()
    for nx in (x - 1, x + 1, x * 2):
        if 0 <= nx <= 100000 and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            prev[nx] = x
            q.append(nx)
path = [k]
while prev[path[-1]]:
    path.append(prev[path[-1]])
print(dist[k])
print(*path[::-1])
