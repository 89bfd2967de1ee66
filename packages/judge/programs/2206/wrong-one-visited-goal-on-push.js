// faults: one-visited-array, goal-tested-on-push
const input = require("fs").readFileSync(0).toString().trim().split("\n");
const [N, M] = input.shift().split(" ").map(Number);
const map = input.map((line) => line.split("").map(Number));
const visited = map.map((row) => row.map(() => 0));
const dirs = [[-1, 0], [0, 1], [1, 0], [0, -1]];

function solution() {
  const queue = [[0, 0, 1]];
  visited[0][0] = 1;
  let idx = 0;
  while (idx < queue.length) {
    const [r, c, chance] = queue[idx++];
    for (const [dr, dc] of dirs) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr === N - 1 && nc === M - 1) return visited[r][c] + 1;
      if (nr < 0 || nr >= N || nc < 0 || nc >= M || visited[nr][nc]) continue;
      if (map[nr][nc] > chance) continue;
      visited[nr][nc] = visited[r][c] + 1;
      queue.push([nr, nc, chance - map[nr][nc]]);
    }
  }
  return -1;
}
console.log(solution());
