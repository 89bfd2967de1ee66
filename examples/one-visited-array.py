# A wrong answer to wall-break, for trying `gridwave check`. It marks cells, not states.
from collections import deque

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
seen = {(0, 0)}
queue = deque([(0, 0, 0, 1)])
answer = -1
while queue:
    row, col, broken, cells = queue.popleft()
    if (row, col) == (rows - 1, cols - 1):
        answer = cells
        break
    for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in seen:
            if broken + int(maze[r][c]) <= 1:
                seen.add((r, c))
                queue.append((r, c, broken + int(maze[r][c]), cells + 1))
print(answer)
