import sys
from collections import deque

input = sys.stdin.readline
R, C = map(int, input().split())
maze = [list(input().rstrip()) for _ in range(R)]


def escape():
    q = deque((r, c, 0, kind) for kind in "FJ" for r in range(R) for c in range(C) if maze[r][c] == kind)
    while q:
        r, c, t, kind = q.popleft()
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if not (0 <= nr < R and 0 <= nc < C):
                if kind == "J":
                    return t + 1
            elif maze[nr][nc] == ".":
                maze[nr][nc] = kind
                q.append((nr, nc, t + 1, kind))
    return "IMPOSSIBLE"


print(escape())
