# faults: no-picture
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
areas = []
for i in range(n):
    for j in range(m):
        if board[i][j]:
            board[i][j] = 0
            cells = [(i, j)]
            for x, y in cells:
                for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if 0 <= nx < n and 0 <= ny < m and board[nx][ny]:
                        board[nx][ny] = 0
                        cells.append((nx, ny))
            areas.append(len(cells))
print(len(areas))
print(max(areas))
