# faults: sizes-not-sorted
from collections import deque

m, n, k = map(int, input().split())
paper = [[0] * n for _ in range(m)]
for _ in range(k):
    x1, y1, x2, y2 = map(int, input().split())
    for y in range(y1, y2):
        for x in range(x1, x2):
            paper[y][x] = 1
result = []
for i in range(m):
    for j in range(n):
        if paper[i][j] == 0:
            paper[i][j] = 1
            q = deque([(i, j)])
            area = 0
            while q:
                y, x = q.popleft()
                area += 1
                for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                    if 0 <= ny < m and 0 <= nx < n and paper[ny][nx] == 0:
                        paper[ny][nx] = 1
                        q.append((ny, nx))
            result.append(area)
print(len(result))
print(*result)
