from collections import deque

n = int(input())
town = [input() for _ in range(n)]
height = [list(map(int, input().split())) for _ in range(n)]
stops = [(y, x) for y in range(n) for x in range(n) if town[y][x] != "."]


def works(low, high):
    y, x = stops[0]
    if not low <= height[y][x] <= high:
        return False
    seen = {(y, x)}
    q = deque(seen)
    while q:
        y, x = q.popleft()
        for a in (y - 1, y, y + 1):
            for b in (x - 1, x, x + 1):
                if 0 <= a < n and 0 <= b < n and (a, b) not in seen and low <= height[a][b] <= high:
                    seen.add((a, b))
                    q.append((a, b))
    return all(stop in seen for stop in stops)


values = sorted({h for row in height for h in row})
answer = 10**6
left = right = 0
while left <= right < len(values):
    if works(values[left], values[right]):
        answer = min(answer, values[right] - values[left])
        left += 1
    else:
        right += 1
print(answer)
