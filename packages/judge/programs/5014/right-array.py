from collections import deque

F, S, G, U, D = map(int, input().split())
count = [-1] * (F + 1)
count[S] = 0
q = deque([S])
while q:
    now = q.popleft()
    for nxt in (now + U, now - D):
        if 1 <= nxt <= F and count[nxt] < 0:
            count[nxt] = count[now] + 1
            q.append(nxt)
print(count[G] if count[G] >= 0 else "use the stairs")
