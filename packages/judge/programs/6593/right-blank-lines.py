from collections import deque

MOVES = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))
while True:
    L, R, C = map(int, input().split())
    if L == 0:
        break
    tower = []
    for _ in range(L):
        tower.append([list(input()) for _ in range(R)])
        input()
    q = deque((z, y, x, 0) for z in range(L) for y in range(R) for x in range(C) if tower[z][y][x] == "S")
    answer = "Trapped!"
    while q:
        z, y, x, t = q.popleft()
        for dz, dy, dx in MOVES:
            a, b, c = z + dz, y + dy, x + dx
            if 0 <= a < L and 0 <= b < R and 0 <= c < C and tower[a][b][c] in ".E":
                if tower[a][b][c] == "E":
                    answer = f"Escaped in {t + 1} minute(s)."
                tower[a][b][c] = "#"
                q.append((a, b, c, t + 1))
    print(answer)
