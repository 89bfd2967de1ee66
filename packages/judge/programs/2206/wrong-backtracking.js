// faults: tries-every-route
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const used = Array.from({ length: n }, () => Array(m).fill(false));
let min = Infinity;

function go(y, x, broken, len) {
  if (y < 0 || x < 0 || y >= n || x >= m || used[y][x]) return;
  if (lines[y + 1][x] === "1") broken++;
  if (broken > 1) return;
  if (y === n - 1 && x === m - 1) {
    min = Math.min(min, len);
    return;
  }
  used[y][x] = true;
  go(y + 1, x, broken, len + 1);
  go(y, x + 1, broken, len + 1);
  go(y - 1, x, broken, len + 1);
  go(y, x - 1, broken, len + 1);
  used[y][x] = false;
}

go(0, 0, 0, 1);
console.log(min === Infinity ? -1 : min);
