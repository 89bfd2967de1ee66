// faults: one-start-only
const [m, n, ...box] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const queue = box.includes(1) ? [[box.indexOf(1), 0]] : [];
let days = 0;
for (const [cell, day] of queue) {
  days = day;
  const y = Math.floor(cell / m), x = cell % m;
  for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
    if (ny < 0 || nx < 0 || ny >= n || nx >= m || box[ny * m + nx] !== 0) continue;
    box[ny * m + nx] = 1;
    queue.push([ny * m + nx, day + 1]);
  }
}
console.log(box.includes(0) ? -1 : days);
