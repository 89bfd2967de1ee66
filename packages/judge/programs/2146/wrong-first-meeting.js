// faults: stops-at-first-meeting
const [[n], ...map] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n").map((line) => line.split(" ").map(Number));
const near = (y, x) => [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]].filter(([a, b]) => a >= 0 && b >= 0 && a < n && b < n);
const dist = map.map((row) => row.map(() => 0));
const queue = [];
let label = 1;
function paint(y, x) {
  map[y][x] = label;
  for (const [a, b] of near(y, x)) if (map[a][b] === 1) paint(a, b);
}
for (let y = 0; y < n; y++) {
  for (let x = 0; x < n; x++) {
    if (map[y][x] === 1) label++, paint(y, x);
    if (map[y][x]) queue.push([y, x]);
  }
}
search: for (const [y, x] of queue) {
  for (const [a, b] of near(y, x)) {
    if (map[a][b] === 0) {
      map[a][b] = map[y][x];
      dist[a][b] = dist[y][x] + 1;
      queue.push([a, b]);
    } else if (map[a][b] !== map[y][x]) {
      console.log(dist[a][b] + dist[y][x]);
      break search;
    }
  }
}
