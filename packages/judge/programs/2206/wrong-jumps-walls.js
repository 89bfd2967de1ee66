// faults: needs-a-break
const data = require("fs").readFileSync(0, "utf8").split("\n");
const [n, m] = data[0].split(" ").map(Number);
const open = (y, x) => y >= 0 && y < n && data[y + 1][x] === "0";
const seen = new Set(["0,0,0"]);
let level = [[0, 0, 0]];
let answer = -1;
const later = new Map();
for (let t = 1; answer < 0 && (level.length || later.has(t + 1)); t++) {
  const next = later.get(t + 1) || [];
  for (const [y, x, used] of level) {
    if (y === n - 1 && x === m - 1) answer = t;
    for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      if (open(y + dy, x + dx)) {
        const key = [y + dy, x + dx, used];
        if (!seen.has(key.join())) seen.add(key.join()), next.push(key);
      } else if (!used && open(y + 2 * dy, x + 2 * dx)) {
        // straight through the wall
        later.set(t + 2, [...(later.get(t + 2) || []), [y + 2 * dy, x + 2 * dx, 1]]);
      }
    }
  }
  level = next;
}
console.log(answer);
