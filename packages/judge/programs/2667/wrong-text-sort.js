// faults: sorted-as-text
const [first, ...rows] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = Number(first);
const map = rows.map((row) => row.split("").map(Number));
function dfs(y, x) {
  if (y < 0 || x < 0 || y >= n || x >= n || map[y][x] === 0) return 0;
  map[y][x] = 0;
  return 1 + dfs(y + 1, x) + dfs(y - 1, x) + dfs(y, x + 1) + dfs(y, x - 1);
}
const sizes = [];
for (let y = 0; y < n; y++) for (let x = 0; x < n; x++) if (map[y][x]) sizes.push(dfs(y, x));
console.log([sizes.length, ...sizes.sort()].join("\n"));
