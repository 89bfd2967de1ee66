// faults: dfs-for-bfs
const rl = require("readline").createInterface({ input: process.stdin });
const input = [];
rl.on("line", (line) => input.push(line)).on("close", () => {
  const [n, m, k] = input[0].split(" ").map(Number);
  const board = input.slice(1).map((row) => [...row].map(Number));
  const visited = board.map((row) => row.map(() => Array(k + 1).fill(0)));
  const queue = [{ y: 0, x: 0, used: 0 }];
  visited[0][0][0] = 1;
  while (queue.length) {
    const { y, x, used } = queue.pop();
    if (y === n - 1 && x === m - 1) return console.log(visited[y][x][used]);
    [[0, 1], [0, -1], [1, 0], [-1, 0]].forEach(([dy, dx]) => {
      const cell = board[y + dy]?.[x + dx];
      if (cell === undefined || used + cell > k || visited[y + dy][x + dx][used + cell]) return;
      visited[y + dy][x + dx][used + cell] = visited[y][x][used] + 1;
      queue.push({ y: y + dy, x: x + dx, used: used + cell });
    });
  }
  console.log(-1);
});
