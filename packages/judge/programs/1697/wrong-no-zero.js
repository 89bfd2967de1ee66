// faults: leaves-out-zero
const [n, k] = require("fs").readFileSync("/dev/stdin").toString().trim().split(" ").map(Number);
const visited = new Array(100001).fill(false);
const queue = [[n, 0]];
visited[n] = true;
let head = 0;
while (head < queue.length) {
  const [x, t] = queue[head++];
  if (x === k) {
    console.log(t);
    break;
  }
  for (const nx of [x - 1, x + 1, x * 2]) {
    if (nx > 0 && nx <= 100000 && !visited[nx]) {
      visited[nx] = true;
      queue.push([nx, t + 1]);
    }
  }
}
