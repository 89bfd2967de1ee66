// faults: other
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [N, M, K] = lines[0].split(" ").map(Number);
const dist = new Int32Array(N * M * (K + 1));
const dr = [1, -1, 0, 0];
const dc = [0, 0, 1, -1];

function bfs() {
  const queue = [0];
  dist[0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const cur = queue[head];
    const k = cur % (K + 1), cell = (cur - k) / (K + 1);
    if (cell === N * M - 1) return dist[cur];
    for (let d = 0; d < 4; d++) {
      const r = Math.floor(cell / M) + dr[d], c = (cell % M) + dc[d];
      if (r < 0 || r >= N) continue;
      const nk = lines[r + 1][c] === "1" ? k + 1 : k;
      const next = (r * M + c) * (K + 1) + nk;
      if (nk > K || dist[next] !== 0) continue;
      dist[next] = dist[cur] + 1;
      queue.push(next);
    }
  }
  return -1;
}

console.log(bfs());
