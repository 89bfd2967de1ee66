import heapq

m, n = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
best = {(0, 0): 0}
heap = [(0, 0, 0)]
while heap:
    cost, y, x = heapq.heappop(heap)
    for a, b in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if 0 <= a < n and 0 <= b < m and cost + maze[a][b] < best.get((a, b), 10**9):
            best[a, b] = cost + maze[a][b]
            heapq.heappush(heap, (best[a, b], a, b))
print(best[n - 1, m - 1])
