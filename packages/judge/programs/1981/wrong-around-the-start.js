// faults: other
const [[n], ...arr] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
const dy = [-1, 0, 1, 0];
const dx = [0, 1, 0, -1];

function possible(diff) {
  for (const min of [arr[0][0] - diff, arr[0][0]]) {
    if (arr[0][0] < min || arr[0][0] > min + diff) continue;
    const visited = new Uint8Array(n * n);
    const stack = [[0, 0]];
    while (stack.length) {
      const [y, x] = stack.pop();
      if (y === n - 1 && x === n - 1) return true;
      for (let d = 0; d < 4; d++) {
        const ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || visited[ny * n + nx]) continue;
        if (arr[ny][nx] < min || arr[ny][nx] > min + diff) continue;
        visited[ny * n + nx] = 1;
        stack.push([ny, nx]);
      }
    }
  }
  return false;
}

let lo = 0, hi = 200;
while (lo < hi) {
  const mid = (lo + hi) >> 1;
  if (possible(mid)) hi = mid;
  else lo = mid + 1;
}
console.log(lo);
