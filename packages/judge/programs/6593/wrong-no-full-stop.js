// faults: wrong-spelling
const words = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/);
for (let at = 0; words[at] !== "0"; ) {
  const [l, r, c] = words.slice(at, (at += 3)).map(Number);
  const cells = words.slice(at, (at += l * r)).join("");
  const time = new Map([[cells.indexOf("S"), 0]]);
  for (const [i, t] of time) {
    const [x, y] = [i % c, Math.floor(i / c) % r];
    const next = [i - r * c, i + r * c, x > 0 ? i - 1 : i, x < c - 1 ? i + 1 : i, y > 0 ? i - c : i, y < r - 1 ? i + c : i];
    for (const j of next) if (cells[j] && cells[j] !== "#" && !time.has(j)) time.set(j, t + 1);
  }
  const t = time.get(cells.indexOf("E"));
  console.log(t ? `Escaped in ${t} minute(s)` : "Trapped!");
}
