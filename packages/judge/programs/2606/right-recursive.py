n = int(input())
m = int(input())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
visited = [0] * (n + 1)


def dfs(v):
    visited[v] = 1
    for w in graph[v]:
        if not visited[w]:
            dfs(w)


dfs(1)
print(sum(visited) - 1)
