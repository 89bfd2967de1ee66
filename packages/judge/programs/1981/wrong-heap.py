# faults: one-range-per-cell
import heapq

n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
best = [[201] * n for _ in range(n)]
best[0][0] = 0
heap = [(0, grid[0][0], grid[0][0], 0, 0)]
while heap:
    diff, mx, mn, r, c = heapq.heappop(heap)
    if diff > best[r][c]:
        continue
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < n:
            hi, lo = max(mx, grid[nr][nc]), min(mn, grid[nr][nc])
            if hi - lo < best[nr][nc]:
                best[nr][nc] = hi - lo
                heapq.heappush(heap, (hi - lo, hi, lo, nr, nc))
print(best[-1][-1])
