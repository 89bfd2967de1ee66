# faults: one-range-per-cell, only-right-and-down
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
dp = [[None] * n for _ in range(n)]
dp[0][0] = (a[0][0], a[0][0])
for i in range(n):
    for j in range(n):
        before = [dp[y][x] for y, x in ((i - 1, j), (i, j - 1)) if y >= 0 and x >= 0]
        options = [(min(lo, a[i][j]), max(hi, a[i][j])) for lo, hi in before]
        if options:
            dp[i][j] = min(options, key=lambda p: p[1] - p[0])
print(dp[-1][-1][1] - dp[-1][-1][0])
