from collections import deque

n = int(input())
land = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for rain in range(0, max(map(max, land))):
    seen = [[False] * n for _ in range(n)]
    count = 0
    for i in range(n):
        for j in range(n):
            if land[i][j] > rain and not seen[i][j]:
                count += 1
                seen[i][j] = True
                q = deque([(i, j)])
                while q:
                    x, y = q.popleft()
                    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                        if 0 <= nx < n and 0 <= ny < n and not seen[nx][ny] and land[nx][ny] > rain:
                            seen[nx][ny] = True
                            q.append((nx, ny))
    answer = max(answer, count)
print(answer)
