// faults: joins-one-way
const [first, ...grid] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = +first;
function count(blind) {
  const seen = grid.map(() => Array(n).fill(false));
  let total = 0;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      if (seen[i][j]) continue;
      total++;
      seen[i][j] = true;
      const queue = [[i, j]];
      for (const [y, x] of queue) {
        for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
          if (ny < 0 || nx < 0 || ny >= n || nx >= n || seen[ny][nx]) continue;
          if (grid[ny][nx] === grid[y][x] || (blind && grid[y][x] === "R" && grid[ny][nx] === "G")) {
            seen[ny][nx] = true;
            queue.push([ny, nx]);
          }
        }
      }
    }
  }
  return total;
}
console.log(count(false), count(true));
