// faults: other, one-way-edges
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m, r] = input[0].split(" ").map(Number);
const adj = Array.from({ length: n + 1 }, () => []);
for (let i = 1; i <= m; i++) {
  const [a, b] = input[i].split(" ").map(Number);
  adj[a].push(b);
}

const visited = new Array(n + 1).fill(false);
const answer = new Array(n + 1).fill(-1);
const queue = [[r, 0]];
visited[r] = true;
for (let front = 0; front < queue.length; front++) {
  const [node, d] = queue[front];
  answer[node] = d || -1;
  for (const next of adj[node]) {
    if (visited[next]) continue;
    visited[next] = true;
    queue.push([next, d + 1]);
  }
}
console.log(answer.slice(1).join("\n"));
