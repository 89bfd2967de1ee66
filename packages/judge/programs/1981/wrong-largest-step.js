// faults: measures-one-step
const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(rows[0]);
const h = rows.slice(1).map((row) => row.trim().split(" ").map(Number));

const reach = (limit) => {
  const seen = h.map((row) => row.map(() => false));
  const q = [[0, 0]];
  seen[0][0] = true;
  for (const [i, j] of q) {
    for (const [a, b] of [[i + 1, j], [i - 1, j], [i, j + 1], [i, j - 1]]) {
      if (seen[a]?.[b] !== false || Math.abs(h[a][b] - h[i][j]) > limit) continue;
      seen[a][b] = true;
      q.push([a, b]);
    }
  }
  return seen[n - 1][n - 1];
};

let limit = 0;
while (!reach(limit)) limit++;
console.log(limit);
