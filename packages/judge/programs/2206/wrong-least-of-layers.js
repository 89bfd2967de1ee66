// faults: unreached-layer-wins
const fs = require("fs");
const [first, ...rest] = fs.readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = first.split(" ").map((v) => +v);
const dist = [0, 1].map(() => Array.from({ length: n }, () => new Array(m).fill(-1)));
const dx = [0, 0, 1, -1];
const dy = [1, -1, 0, 0];
const q = [[0, 0, 0]];
dist[0][0][0] = 1;
for (let h = 0; h < q.length; h++) {
  const [x, y, b] = q[h];
  for (let k = 0; k < 4; k++) {
    const nx = x + dx[k], ny = y + dy[k];
    if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
    const nb = b + Number(rest[nx][ny]);
    if (nb === 2 || dist[nb][nx][ny] !== -1) continue;
    dist[nb][nx][ny] = dist[b][x][y] + 1;
    q.push([nx, ny, nb]);
  }
}
console.log(Math.min(dist[0][n - 1][m - 1], dist[1][n - 1][m - 1]));
