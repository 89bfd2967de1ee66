# faults: index-out-of-range, too-few-layers
from collections import deque

n, m, k = map(int, input().split())
wall = [[c == '1' for c in input()] for _ in range(n)]
visit = [[[False] * m for _ in range(n)] for _ in range(10)]
dq = deque([(0, 0, 0, 1)])
while dq:
    b, i, j, d = dq.popleft()
    if i == n - 1 and j == m - 1:
        print(d)
        break
    for ni, nj in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
        if 0 <= ni < n and 0 <= nj < m:
            nb = b + wall[ni][nj]
            if nb <= k and not visit[nb][ni][nj]:
                visit[nb][ni][nj] = True
                dq.append((nb, ni, nj, d + 1))
else:
    print(-1)
