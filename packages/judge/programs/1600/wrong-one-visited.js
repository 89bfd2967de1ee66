// faults: one-visited-array
const [[k], [w, h], ...board] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n").map((line) => line.split(" ").map(Number));
const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const jumps = [[-2, 1], [-1, 2], [1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1]];
const queue = [[0, 0, k, 0]];
board[0][0] = 1;
let answer = -1;
for (const [y, x, left, moves] of queue) {
  if (y === h - 1 && x === w - 1) answer = moves;
  for (const [list, cost] of [[steps, 0], [jumps, 1]]) {
    for (const [dy, dx] of list) {
      if (left < cost || board[y + dy]?.[x + dx] !== 0) continue;
      board[y + dy][x + dx] = 1;
      queue.push([y + dy, x + dx, left - cost, moves + 1]);
    }
  }
}
console.log(answer);
