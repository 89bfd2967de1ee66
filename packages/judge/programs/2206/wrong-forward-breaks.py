# faults: no-break-in-a-direction
from collections import deque

h, w = map(int, input().split())
g = [input() for _ in range(h)]
seen = {(0, 0, 0)}
now = deque([(0, 0, 0, 1)])
while now:
    i, j, used, t = now.popleft()
    if i == h - 1 and j == w - 1:
        print(t)
        exit()
    nexts = [(a, b, used) for a, b in ((i+1, j), (i, j+1), (i-1, j), (i, j-1))
             if 0 <= a < h and 0 <= b < w and g[a][b] == '0']
    if not used:
        # 벽은 목적지 쪽으로만 부수면 된다
        nexts += [(a, b, 1) for a, b in ((i+1, j), (i, j+1)) if a < h and b < w and g[a][b] == '1']
    for state in nexts:
        if state not in seen:
            seen.add(state)
            now.append((*state, t + 1))
print(-1)
