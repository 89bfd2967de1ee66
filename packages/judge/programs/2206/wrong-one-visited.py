# faults: one-visited-array
from collections import deque

N, M = map(int, input().split())
board = [list(map(int, input())) for _ in range(N)]
visited = [[False] * M for _ in range(N)]
dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]

q = deque()
q.append((0, 0, 1, False))
visited[0][0] = True
ans = -1
while q:
    y, x, cnt, broke = q.popleft()
    if y == N - 1 and x == M - 1:
        ans = cnt
        break
    for i in range(4):
        ny, nx = y + dy[i], x + dx[i]
        if ny < 0 or ny >= N or nx < 0 or nx >= M or visited[ny][nx]:
            continue
        if board[ny][nx] == 0:
            visited[ny][nx] = True
            q.append((ny, nx, cnt + 1, broke))
        elif not broke:
            visited[ny][nx] = True
            q.append((ny, nx, cnt + 1, True))
print(ans)
