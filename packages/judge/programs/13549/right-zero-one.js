const [n, k] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
const time = new Array(100001).fill(Infinity);
time[n] = 0;
let now = [n];
for (let t = 0; now.length > 0; t++) {
  const later = [];
  for (const x of now) {
    if (time[x] < t) continue;
    if (x * 2 <= 100000 && time[x * 2] > t) {
      time[x * 2] = t;
      now.push(x * 2);
    }
    for (const nx of [x - 1, x + 1]) {
      if (nx >= 0 && nx <= 100000 && time[nx] > t + 1) {
        time[nx] = t + 1;
        later.push(nx);
      }
    }
  }
  now = later;
}
console.log(time[k]);
