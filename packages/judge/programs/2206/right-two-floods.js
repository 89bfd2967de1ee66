const [head, ...map] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = head.split(" ").map(Number);

// 벽에는 들어가기만 하고 나오지 않는다
function flood(start) {
  const dist = new Int32Array(n * m);
  const queue = [start];
  dist[start] = 1;
  for (const cur of queue) {
    const r = Math.floor(cur / m), c = cur % m;
    if (map[r][c] === "1") continue;
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr < 0 || nc < 0 || nr >= n || nc >= m || dist[nr * m + nc]) continue;
      dist[nr * m + nc] = dist[cur] + 1;
      queue.push(nr * m + nc);
    }
  }
  return dist;
}

const a = flood(0), b = flood(n * m - 1);
let best = Infinity;
for (let i = 0; i < n * m; i++) if (a[i] && b[i]) best = Math.min(best, a[i] + b[i] - 1);
console.log(best === Infinity ? -1 : best);
