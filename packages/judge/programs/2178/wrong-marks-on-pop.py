# faults: marks-on-pop
from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
visited = [[False] * m for _ in range(n)]
q = deque([(0, 0, 1)])
while q:
    x, y, d = q.popleft()
    visited[x][y] = True
    if (x, y) == (n - 1, m - 1):
        print(d)
        break
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] == "1" and not visited[nx][ny]:
            q.append((nx, ny, d + 1))
