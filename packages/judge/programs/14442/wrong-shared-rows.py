# faults: one-visited-array
import sys
from collections import deque
input = sys.stdin.readline

N, M, K = map(int, input().split())
board = [input().strip() for _ in range(N)]
visited = [[[False] * M for _ in range(N)]] * (K + 1)

def solve():
    q = deque([(0, 0, K, 1)])
    visited[K][0][0] = True
    while q:
        x, y, left, d = q.popleft()
        if x == N - 1 and y == M - 1:
            return d
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            nx, ny = x + dx, y + dy
            if not (0 <= nx < N and 0 <= ny < M):
                continue
            rest = left - int(board[nx][ny])
            if rest >= 0 and not visited[rest][nx][ny]:
                visited[rest][nx][ny] = True
                q.append((nx, ny, rest, d + 1))
    return -1

print(solve())
