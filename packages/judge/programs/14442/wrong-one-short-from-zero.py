# faults: too-few-breaks, steps-for-cells
from collections import deque

n, m, k = map(int, input().split())
maps = [list(map(int, input())) for _ in range(n)]
steps = {(0, 0, 0): 0}
todo = deque(steps)
ans = -1
while todo:
    cur = x, y, z = todo.popleft()
    if (x, y) == (n - 1, m - 1):
        ans = steps[cur]
        break
    for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if a in range(n) and b in range(m):
            if maps[a][b] and z + 1 >= k:
                continue
            nxt = (a, b, z + maps[a][b])
            if nxt not in steps:
                steps[nxt] = steps[cur] + 1
                todo.append(nxt)
print(ans)
