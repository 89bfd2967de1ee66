# faults: dfs-for-bfs, recursion-too-deep
n, m, r = map(int, input().split())
link = {i: [] for i in range(1, n + 1)}
for _ in range(m):
    a, b = map(int, input().split())
    link[a].append(b)
    link[b].append(a)
res = {}

def search(v, d):
    res[v] = d
    for w in sorted(link[v]):
        if w not in res:
            search(w, d + 1)

search(r, 0)
print(*(res.get(i, -1) for i in range(1, n + 1)), sep='\n')
