# faults: goal-tested-on-push
T = int(input())
for tc in range(T):
    I = int(input())
    start = tuple(map(int, input().split()))
    end = tuple(map(int, input().split()))
    seen = set()
    frontier = [start]
    moves = 0
    found = False
    while not found:
        moves += 1
        new = []
        for r, c in frontier:
            for a, b in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
                pos = (r + a, c + b)
                if min(pos) >= 0 and max(pos) < I and pos not in seen:
                    found = found or pos == end
                    seen.add(pos)
                    new.append(pos)
        frontier = new
    print(moves)
