# faults: recursion-too-deep
def dfs(x, y):
    if 0 <= x < m and 0 <= y < n and field[y][x]:
        field[y][x] = 0
        dfs(x + 1, y)
        dfs(x - 1, y)
        dfs(x, y + 1)
        dfs(x, y - 1)
        return True
    return False

for _ in range(int(input())):
    m, n, k = map(int, input().split())
    field = [[0] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, input().split())
        field[y][x] = 1
    print(sum(dfs(x, y) for y in range(n) for x in range(m)))
