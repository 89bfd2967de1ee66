import type { Runnable } from "./protocol";

/**
 * A flood of a 200 × 200 grid as a learner would write it, and its time under CPython 3.11 or Node 20
 * on the reference machine: a slow cloud core, on which the CLI's limits are already generous.
 */
export const CALIBRATION: Record<Runnable, { source: string; referenceSeconds: number }> = {
  python: {
    referenceSeconds: 0.1,
    source: `
from collections import deque
n = 200
depth = [[0] * n for _ in range(n)]
depth[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= nr < n and 0 <= nc < n and not depth[nr][nc]:
            depth[nr][nc] = depth[r][c] + 1
            queue.append((nr, nc))`,
  },
  javascript: {
    referenceSeconds: 0.08,
    source: `
const n = 200;
for (let round = 0; round < 4; round++) {
  const depth = Array.from({ length: n }, () => Array(n).fill(0));
  depth[0][0] = 1;
  const queue = [[0, 0]];
  for (const [r, c] of queue) {
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr < 0 || nr >= n || nc < 0 || nc >= n || depth[nr][nc]) continue;
      depth[nr][nc] = depth[r][c] + 1;
      queue.push([nr, nc]);
    }
  }
}`,
  },
};
