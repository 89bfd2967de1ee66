from collections import deque

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]


def near(x, y):
    return [(a, b) for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if 0 <= a < n and 0 <= b < n]


def bridge(island):
    dist = {cell: 0 for cell in island}
    q = deque(island)
    while q:
        cell = q.popleft()
        for a, b in near(*cell):
            if (a, b) not in dist:
                if board[a][b]:
                    return dist[cell]
                dist[a, b] = dist[cell] + 1
                q.append((a, b))


islands = []
for i in range(n):
    for j in range(n):
        if board[i][j] == 1:
            board[i][j] = 2
            islands.append([(i, j)])
            for cell in islands[-1]:
                for a, b in near(*cell):
                    if board[a][b] == 1:
                        board[a][b] = 2
                        islands[-1].append((a, b))
print(min(map(bridge, islands)))
