# faults: arrives-with-the-fire
from collections import deque


def bfs(mark, fire):
    dist = {(y, x): 0 for y in range(h) for x in range(w) if board[y][x] == mark}
    q = deque(dist)
    while q:
        y, x = q.popleft()
        t = dist[y, x] + 1
        for a, b in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if not (0 <= a < h and 0 <= b < w):
                if mark == "@":
                    return t
            elif board[a][b] != "#" and (a, b) not in dist and t <= fire.get((a, b), t):
                dist[a, b] = t
                q.append((a, b))
    return dist if mark == "*" else "IMPOSSIBLE"


for _ in range(int(input())):
    w, h = map(int, input().split())
    board = [input() for _ in range(h)]
    print(bfs("@", bfs("*", {})))
