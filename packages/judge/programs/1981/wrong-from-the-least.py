# faults: other, too-large
from collections import deque
import sys

n = int(sys.stdin.readline())
a = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]

def bfs(low, high):
    if not low <= a[0][0] <= high:
        return False
    seen = [[False] * n for _ in range(n)]
    seen[0][0] = True
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        if x == y == n - 1:
            return True
        for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if 0 <= nx < n and 0 <= ny < n and not seen[nx][ny] and low <= a[nx][ny] <= high:
                seen[nx][ny] = True
                q.append((nx, ny))
    return False

answer = 200
left = right = 0
while left <= right <= 200:
    if bfs(left, right):
        answer = min(answer, right - left)
        break
    else:
        right += 1
print(answer)
