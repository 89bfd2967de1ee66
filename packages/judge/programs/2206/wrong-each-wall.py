# faults: search-for-each-wall
from collections import deque

n, m = map(int, input().split())
a = [list(map(int, input())) for _ in range(n)]

def bfs():
    d = [[0] * m for _ in range(n)]
    d[0][0] = 1
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= nx < n and 0 <= ny < m and not a[nx][ny] and not d[nx][ny]:
                d[nx][ny] = d[x][y] + 1
                q.append((nx, ny))
    return d[-1][-1]

results = [bfs()]
for i in range(n):
    for j in range(m):
        if a[i][j]:
            a[i][j] = 0
            results.append(bfs())
            a[i][j] = 1
print(min((r for r in results if r), default=-1))
