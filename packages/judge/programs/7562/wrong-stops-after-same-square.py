# faults: several-cases, start-is-goal
from collections import deque
import sys
input = sys.stdin.readline

dx = [-1, 1, 2, 2, 1, -1, -2, -2]
dy = [2, 2, 1, -1, -2, -2, -1, 1]

def bfs(l, sx, sy, ex, ey):
    board = [[-1] * l for _ in range(l)]
    board[sx][sy] = 0
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        if x == ex and y == ey:
            return board[x][y]
        for i in range(8):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < l and 0 <= ny < l and board[nx][ny] == -1:
                board[nx][ny] = board[x][y] + 1
                q.append((nx, ny))

for _ in range(int(input())):
    l = int(input())
    sx, sy = map(int, input().split())
    ex, ey = map(int, input().split())
    if (sx, sy) == (ex, ey):
        print(0)
        break
    print(bfs(l, sx, sy, ex, ey))
