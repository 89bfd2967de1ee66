// faults: no-diagonal-moves
const [first, ...lines] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = +first;
const town = lines.slice(0, n).join("");
const height = lines.slice(n).flatMap((line) => line.split(" ").map(Number));
function works(low, high) {
  const inside = (i) => height[i] >= low && height[i] <= high;
  const seen = new Set([town.indexOf("P")].filter(inside));
  for (const i of seen) {
    for (const j of [i - n, i + n, i % n ? i - 1 : i, (i + 1) % n ? i + 1 : i]) if (inside(j)) seen.add(j);
  }
  return [...town].every((cell, i) => cell === "." || seen.has(i));
}
const values = [...new Set(height)].sort((a, b) => a - b);
let answer = Infinity;
for (let left = 0, right = 0; left <= right && right < values.length; ) {
  if (works(values[left], values[right])) answer = Math.min(answer, values[right] - values[left++]);
  else right++;
}
console.log(answer);
