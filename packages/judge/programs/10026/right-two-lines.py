import sys

sys.setrecursionlimit(10**6)
n = int(input())
picture = [input() for _ in range(n)]


def dfs(grid, seen, x, y):
    seen[x][y] = True
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < n and not seen[nx][ny] and grid[nx][ny] == grid[x][y]:
            dfs(grid, seen, nx, ny)


for grid in (picture, [row.replace("G", "R") for row in picture]):
    seen = [[False] * n for _ in range(n)]
    count = 0
    for i in range(n):
        for j in range(n):
            if not seen[i][j]:
                dfs(grid, seen, i, j)
                count += 1
    print(count)
