# faults: list-as-visited
from collections import deque

def knight(n, start, goal):
    visited = [start]
    queue = deque([(start, 0)])
    while queue:
        (x, y), cnt = queue.popleft()
        if (x, y) == goal:
            return cnt
        for dx, dy in [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]:
            nxt = (x + dx, y + dy)
            if 0 <= nxt[0] < n and 0 <= nxt[1] < n and nxt not in visited:
                visited.append(nxt)
                queue.append((nxt, cnt + 1))

for _ in range(int(input())):
    n = int(input())
    print(knight(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
