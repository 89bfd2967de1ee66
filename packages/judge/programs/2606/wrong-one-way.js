// faults: one-way-edges
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = Number(input[0]);
const m = Number(input[1]);
const graph = Array.from({ length: n + 1 }, () => []);
for (let i = 0; i < m; i++) {
  const [a, b] = input[i + 2].split(" ").map(Number);
  graph[a].push(b);
}
const seen = new Set([1]);
for (const v of seen) for (const w of graph[v]) seen.add(w);
console.log(seen.size - 1);
