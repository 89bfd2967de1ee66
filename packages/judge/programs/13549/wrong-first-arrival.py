# faults: first-arrival-final
from collections import deque

n, k = map(int, input().split())
time = [-1] * 100001
time[n] = 0
q = deque([n])
while q:
    x = q.popleft()
    for nx, cost in ((x * 2, 0), (x + 1, 1), (x - 1, 1)):
        if 0 <= nx <= 100000 and time[nx] == -1:
            time[nx] = time[x] + cost
            if cost == 0:
                q.appendleft(nx)
            else:
                q.append(nx)
print(time[k])
