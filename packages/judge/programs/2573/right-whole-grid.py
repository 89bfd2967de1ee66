from collections import deque

n, m = map(int, input().split())
ice = [list(map(int, input().split())) for _ in range(n)]
year = 0
while True:
    seen = [[False] * m for _ in range(n)]
    melt = []
    pieces = 0
    for i in range(n):
        for j in range(m):
            if ice[i][j] and not seen[i][j]:
                pieces += 1
                seen[i][j] = True
                q = deque([(i, j)])
                while q:
                    x, y = q.popleft()
                    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                        if ice[nx][ny] == 0:
                            melt.append((x, y))
                        elif not seen[nx][ny]:
                            seen[nx][ny] = True
                            q.append((nx, ny))
    if pieces != 1:
        print(year if pieces else 0)
        break
    for x, y in melt:
        ice[x][y] = max(0, ice[x][y] - 1)
    year += 1
