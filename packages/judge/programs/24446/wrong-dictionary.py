# faults: missing-key, visit-order-for-depth
import sys

n, m, r = map(int, sys.stdin.readline().split())
g = {}
for line in sys.stdin:
    a, b = map(int, line.split())
    g.setdefault(a, []).append(b)
    g.setdefault(b, []).append(a)

order = [-1] * (n + 1)
order[r] = 0
queue = [r]
for v in queue:
    for w in sorted(g[v]):
        if order[w] < 0:
            order[w] = len(queue)
            queue.append(w)
print('\n'.join(map(str, order[1:])))
