import sys

input = sys.stdin.readline
n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    graph[u].append(v)
    graph[v].append(u)
visited = [False] * (n + 1)
answer = 0
for start in range(1, n + 1):
    if visited[start]:
        continue
    answer += 1
    visited[start] = True
    stack = [start]
    while stack:
        for v in graph[stack.pop()]:
            if not visited[v]:
                visited[v] = True
                stack.append(v)
print(answer)
