// faults: other
const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let p = 0;
const moves = [[2, 1], [2, -1], [-2, 1], [-2, -1], [1, 2], [1, -2], [-1, 2], [-1, -2]];
const out = [];

for (let t = tokens[p++]; t > 0; t--) {
  const [size, sr, sc, er, ec] = tokens.slice(p, (p += 5));
  const visited = Array.from({ length: 300 }, () => []);
  const queue = [[sr, sc, 0]];
  visited[sr][sc] = true;
  let result = 0;
  while (queue.length > 0) {
    const [r, c, count] = queue.shift();
    if (r === ec && c === er) {
      result = count;
      break;
    }
    for (const [dr, dc] of moves) {
      const nr = r + dr, nc = c + dc;
      if (nr < 0 || nc < 0 || nr >= size || nc >= size || visited[nr][nc]) continue;
      visited[nr][nc] = true;
      queue.push([nr, nc, count + 1]);
    }
  }
  out.push(result);
}
console.log(out.join("\n"));
