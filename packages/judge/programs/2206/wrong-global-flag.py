# faults: global-break-flag, zero-for-no-route
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
maze = [list(sys.stdin.readline().strip()) for _ in range(n)]
count = [[0] * m for _ in range(n)]
crashed = False

def bfs():
    global crashed
    queue = deque([[0, 0]])
    count[0][0] = 1
    while queue:
        a, b = queue.popleft()
        for da, db in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            x, y = a + da, b + db
            if 0 <= x < n and 0 <= y < m and count[x][y] == 0:
                if maze[x][y] == '1':
                    if crashed:
                        continue
                    crashed = True
                count[x][y] = count[a][b] + 1
                queue.append([x, y])

bfs()
print(count[n - 1][m - 1])
