import sys
from collections import deque

input = sys.stdin.readline
m, n, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
q = deque((z, y, x) for z in range(h) for y in range(n) for x in range(m) if box[z][y][x] == 1)
dz, dy, dx = (1, -1, 0, 0, 0, 0), (0, 0, 1, -1, 0, 0), (0, 0, 0, 0, 1, -1)
while q:
    z, y, x = q.popleft()
    for i in range(6):
        a, b, c = z + dz[i], y + dy[i], x + dx[i]
        if 0 <= a < h and 0 <= b < n and 0 <= c < m and box[a][b][c] == 0:
            box[a][b][c] = box[z][y][x] + 1
            q.append((a, b, c))
days = [day for layer in box for row in layer for day in row]
print(-1 if 0 in days else max(days) - 1)
