// faults: sorted-as-text
const [[n, , v], ...edges] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
const graph = [...Array(n + 1)].map(() => []);
for (const [a, b] of edges) {
  graph[a].push(b);
  graph[b].push(a);
}
graph.forEach((list) => list.sort());

const dfsOrder = new Set();
(function dfs(node) {
  dfsOrder.add(node);
  for (const next of graph[node]) if (!dfsOrder.has(next)) dfs(next);
})(v);

const bfsOrder = new Set([v]);
for (const node of bfsOrder) for (const next of graph[node]) bfsOrder.add(next);

console.log([...dfsOrder].join(" "));
console.log([...bfsOrder].join(" "));
