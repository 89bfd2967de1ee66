import sys

n, m, v = map(int, sys.stdin.readline().split())
graph = [set() for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, sys.stdin.readline().split())
    graph[a].add(b)
    graph[b].add(a)

done, stack = {}, [v]
while stack:
    node = stack.pop()
    if node not in done:
        done[node] = True
        stack.extend(sorted(graph[node], reverse=True))
print(*done)

order, seen = [v], {v}
for node in order:
    order.extend(sorted(graph[node] - seen))
    seen |= graph[node]
print(*order)
