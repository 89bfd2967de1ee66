// A right program for `gridwave check 1697`, as a judge would take it.
const [start, goal] = require("node:fs").readFileSync(0, "utf8").split(" ").map(Number);
const seconds = new Int32Array(100_001).fill(-1);
const queue = [start];
seconds[start] = 0;
for (const at of queue) {
  for (const next of [at - 1, at + 1, at * 2]) {
    if (seconds[next] !== -1) continue;
    seconds[next] = seconds[at] + 1;
    queue.push(next);
  }
}
console.log(seconds[goal]);
