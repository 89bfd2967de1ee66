const [[m, n], ...boxes] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
const paper = Array.from({ length: m }, () => Array(n).fill(0));
for (const [x1, y1, x2, y2] of boxes) for (let y = y1; y < y2; y++) paper[y].fill(1, x1, x2);
const areas = [];
for (let i = 0; i < m; i++) {
  for (let j = 0; j < n; j++) {
    const stack = [[i, j]];
    let area = 0;
    while (stack.length) {
      const [y, x] = stack.pop();
      if (paper[y]?.[x] !== 0) continue;
      paper[y][x] = 1;
      area++;
      stack.push([y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]);
    }
    if (area) areas.push(area);
  }
}
console.log(areas.length);
console.log(areas.sort((a, b) => a - b).join(" "));
