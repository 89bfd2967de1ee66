import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
graph = [input().rstrip() for _ in range(n)]
dist = [[[0] * m for _ in range(n)] for _ in range(2)]

def bfs():
    q = deque([(0, 0, 0)])
    dist[0][0][0] = 1
    while q:
        x, y, w = q.popleft()
        d = dist[w][x][y]
        if x == n - 1 and y == m - 1:
            return d
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < n and 0 <= ny < m:
                nw = w + (graph[nx][ny] == '1')
                if nw < 2 and not dist[nw][nx][ny]:
                    dist[nw][nx][ny] = d + 1
                    q.append((nx, ny, nw))
    return -1

print(bfs())
