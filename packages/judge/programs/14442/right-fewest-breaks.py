import sys

def main():
    n, m, k = map(int, sys.stdin.readline().split())
    w = m + 2
    cost = [k + 1] * w
    for line in sys.stdin.read().split():
        cost += [k + 1, *map(int, line), k + 1]
    cost += [k + 1] * w
    # A later visit is worth making only with fewer walls broken.
    best = [k + 1] * len(cost)
    best[w + 1] = 0
    goal = n * w + m
    level, length = {w + 1: 0}, 1
    while level:
        if goal in level:
            return length
        following = {}
        for cell, broken in level.items():
            for other in cell + 1, cell + w, cell - 1, cell - w:
                total = broken + cost[other]
                if total < best[other]:
                    best[other] = following[other] = total
        level, length = following, length + 1
    return -1

print(main())
