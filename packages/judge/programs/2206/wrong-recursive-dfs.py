# faults: dfs-for-bfs, recursion-too-deep
import sys
sys.setrecursionlimit(10 ** 6)

n, m = map(int, input().split())
arr = [input() for _ in range(n)]
check = [[[False, False] for _ in range(m)] for _ in range(n)]
result = 10 ** 9

def dfs(r, c, wall, length):
    global result
    if (r, c) == (n - 1, m - 1):
        result = min(result, length)
        return
    check[r][c][wall] = True
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m:
            nw = wall + int(arr[nr][nc])
            if nw <= 1 and not check[nr][nc][nw]:
                dfs(nr, nc, nw, length + 1)

dfs(0, 0, 0, 1)
print(result if result < 10 ** 9 else -1)
