// faults: needs-a-break, off-by-one
const stdin = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [H, W] = stdin[0].split(" ").map(Number);
const DY = [0, 1, 0, -1];
const DX = [1, 0, -1, 0];
const seen = [new Uint8Array(H * W), new Uint8Array(H * W)];

function solve() {
  let layer = [[0, 0, 0]];
  seen[0][0] = 1;
  for (let length = 1; layer.length > 0; length++) {
    const next = [];
    for (const [y, x, drill] of layer) {
      if (y === H - 1 && x === W - 1) return length + drill;
      for (let i = 0; i < 4; i++) {
        const ny = y + DY[i], nx = x + DX[i];
        if (ny < 0 || nx < 0 || ny >= H || nx >= W) continue;
        const after = drill + (stdin[ny + 1][nx] === "1" ? 1 : 0);
        if (after > 1 || seen[after][ny * W + nx]) continue;
        seen[after][ny * W + nx] = 1;
        next.push([ny, nx, after]);
      }
    }
    layer = next;
  }
  return -1;
}
console.log(solve());
