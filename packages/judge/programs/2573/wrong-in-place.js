// faults: melts-in-place
const [[n, m], ...ice] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n").map((line) => line.split(" ").map(Number));
const around = (y, x) => [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]];
for (let year = 1; ; year++) {
  for (let y = 1; y < n - 1; y++) {
    for (let x = 1; x < m - 1; x++) {
      ice[y][x] = Math.max(0, ice[y][x] - around(y, x).filter(([a, b]) => ice[a][b] === 0).length);
    }
  }
  const left = ice.map((row) => [...row]);
  let pieces = 0;
  for (let i = 0; i < n * m; i++) {
    const stack = [[Math.floor(i / m), i % m]];
    if (left[stack[0][0]][stack[0][1]]) pieces++;
    while (stack.length) {
      const [y, x] = stack.pop();
      if (!left[y][x]) continue;
      left[y][x] = 0;
      stack.push(...around(y, x));
    }
  }
  if (pieces !== 1) {
    console.log(pieces ? year : 0);
    break;
  }
}
