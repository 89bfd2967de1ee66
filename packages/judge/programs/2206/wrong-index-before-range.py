# faults: index-out-of-range, not-square, sizes-swapped
from collections import deque

R, C = map(int, input().split())
MAP = [list(map(int, list(input()))) for _ in range(R)]
D = [[[-1, -1] for _ in range(C)] for _ in range(R)]
D[0][0][0] = 1
Q = deque([(0, 0, 0)])
answer = -1
while Q:
    r, c, k = Q.popleft()
    if (r, c) == (R - 1, C - 1):
        answer = D[r][c][k]
        break
    for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= nr < C and 0 <= nc < R:
            nk = k + MAP[nr][nc]
            if nk <= 1 and D[nr][nc][nk] == -1:
                D[nr][nc][nk] = D[r][c][k] + 1
                Q.append((nr, nc, nk))
print(answer)
