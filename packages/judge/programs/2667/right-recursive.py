n = int(input())
town = [list(map(int, input())) for _ in range(n)]


def dfs(x, y):
    if not (0 <= x < n and 0 <= y < n) or town[x][y] == 0:
        return 0
    town[x][y] = 0
    return 1 + dfs(x + 1, y) + dfs(x - 1, y) + dfs(x, y + 1) + dfs(x, y - 1)


blocks = [dfs(i, j) for i in range(n) for j in range(n) if town[i][j]]
print(len(blocks))
for size in sorted(blocks):
    print(size)
