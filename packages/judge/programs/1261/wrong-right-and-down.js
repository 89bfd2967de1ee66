// faults: only-right-and-down
const [first, ...maze] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [m, n] = first.split(" ").map(Number);
const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(Infinity));
dp[0][1] = 0;
for (let y = 1; y <= n; y++) {
  for (let x = 1; x <= m; x++) dp[y][x] = Math.min(dp[y - 1][x], dp[y][x - 1]) + Number(maze[y - 1][x - 1]);
}
console.log(dp[n][m]);
