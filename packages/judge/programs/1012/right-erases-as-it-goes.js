const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
let at = 1;
for (let t = 0; t < Number(lines[0]); t++) {
  const k = Number(lines[at++].split(" ")[2]);
  const left = new Set(lines.slice(at, at + k));
  at += k;
  let worms = 0;
  for (const first of left) {
    worms++;
    const stack = [first];
    left.delete(first);
    while (stack.length) {
      const [x, y] = stack.pop().split(" ").map(Number);
      for (const key of [`${x + 1} ${y}`, `${x - 1} ${y}`, `${x} ${y + 1}`, `${x} ${y - 1}`]) {
        if (left.delete(key)) stack.push(key);
      }
    }
  }
  console.log(worms);
}
