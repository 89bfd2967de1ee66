from collections import deque

ROW_STEP, COL_STEP = (0, 1, 0, -1), (1, 0, -1, 0)


def fewest_cells(rows, cols, maze):
    seen = [[[False] * cols for _ in range(rows)] for _ in range(2)]
    waiting = deque([(0, 0, 0, 1)])
    while waiting:
        row, col, broken, cells = waiting.popleft()
        if row == rows - 1 and col == cols - 1:
            return cells
        for way in range(4):
            r, c = row + ROW_STEP[way], col + COL_STEP[way]
            if 0 <= r < rows and 0 <= c < cols:
                layer = broken + (maze[r][c] == "1")
                if layer <= 1 and not seen[layer][r][c]:
                    seen[layer][r][c] = True
                    waiting.append((r, c, layer, cells + 1))
    return -1


rows, cols = map(int, input().split())
print(fewest_cells(rows, cols, [input() for _ in range(rows)]))
