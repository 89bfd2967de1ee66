from collections import deque

K = int(input())
W, H = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(H)]
STEPS = [(0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0)]
JUMPS = [(a, b, 1) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
dist = [[[-1] * (K + 1) for _ in range(W)] for _ in range(H)]
dist[0][0][0] = 0
q = deque([(0, 0, 0)])
answer = -1
while q:
    y, x, k = q.popleft()
    if y == H - 1 and x == W - 1:
        answer = dist[y][x][k]
        break
    for dy, dx, dk in STEPS + JUMPS if k < K else STEPS:
        a, b, c = y + dy, x + dx, k + dk
        if 0 <= a < H and 0 <= b < W and board[a][b] == 0 and dist[a][b][c] < 0:
            dist[a][b][c] = dist[y][x][k] + 1
            q.append((a, b, c))
print(answer)
