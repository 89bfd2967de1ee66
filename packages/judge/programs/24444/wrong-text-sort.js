// faults: sorted-as-text
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m, r] = lines[0].split(" ").map(Number);
const graph = Array.from({ length: n + 1 }, () => []);
for (let i = 1; i <= m; i++) {
  const [u, v] = lines[i].split(" ").map(Number);
  graph[u].push(v);
  graph[v].push(u);
}
const order = new Array(n + 1).fill(0);
const queue = [r];
order[r] = 1;
for (let i = 0; i < queue.length; i++) {
  for (const v of graph[queue[i]].sort()) {
    if (order[v] === 0) order[v] = queue.push(v);
  }
}
console.log(order.slice(1).join("\n"));
