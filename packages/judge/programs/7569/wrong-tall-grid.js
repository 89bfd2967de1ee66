// faults: layers-as-one-grid
const [[m, n, h], ...box] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n").map((line) => line.split(" ").map(Number));
const queue = [];
box.forEach((row, y) => row.forEach((value, x) => value === 1 && queue.push([y, x, 0])));
let days = 0;
for (const [y, x, day] of queue) {
  days = day;
  for (const [a, b] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1], [y + n, x], [y - n, x]]) {
    if (a < 0 || b < 0 || a >= n * h || b >= m || box[a][b] !== 0) continue;
    box[a][b] = 1;
    queue.push([a, b, day + 1]);
  }
}
console.log(box.some((row) => row.includes(0)) ? -1 : days);
