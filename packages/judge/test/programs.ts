// Solutions as learners write them, each with bugs to switch on. They share no code with the
// models of those bugs.
const FOUR = [
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
];
const table = (rows, cols, value) => Array.from({ length: rows }, () => Array(cols).fill(value));
const linesOf = (input) => input.trim().split("\n");
const numbers = (line) => line.split(" ").map(Number);

function wallBreak(input, has) {
  const [header, ...map] = linesOf(input);
  const [n, m, k = 1] = numbers(header);
  const visited = Array.from({ length: k + 1 }, () => table(n, m, false));
  const queue = [[0, 0, 0, has("steps-for-cells") ? 0 : 1]];
  visited[0][0][0] = true;
  let used = 0;
  while (queue.length) {
    const [y, x, broken, distance] = has("dfs-for-bfs") ? queue.pop() : queue.shift();
    if (y === n - 1 && x === m - 1 && !has("goal-tested-on-push")) return distance;
    for (const [dy, dx] of FOUR) {
      const [ny, nx] = [y + dy, x + dx];
      if (!map[ny]?.[nx] || (has("only-right-and-down") && dy + dx < 0)) continue;
      const next = (has("global-break-flag") ? used : broken) + Number(map[ny][nx]);
      const layer = has("one-visited-array") || has("global-break-flag") ? 0 : next;
      if (next > (has("never-breaks") ? 0 : k) || visited[layer][ny][nx]) continue;
      if (ny === n - 1 && nx === m - 1 && has("goal-tested-on-push")) return distance + 1;
      visited[layer][ny][nx] = true;
      used = next;
      queue.push([ny, nx, next, distance + 1]);
    }
  }
  return -1;
}

function minRange(input, has) {
  const a = linesOf(input).slice(1).map(numbers);
  const n = a.length;
  const around = (y, x) =>
    FOUR.filter(
      ([dy, dx]) =>
        a[y + dy]?.[x + dx] !== undefined && !(has("only-right-and-down") && dy + dx < 0),
    ).map(([dy, dx]) => [y + dy, x + dx]);
  if (has("one-range-per-cell")) {
    const best = table(n, n, 999);
    best[0][0] = 0;
    const queue = [[0, 0, a[0][0], a[0][0]]];
    for (const [y, x, min, max] of queue) {
      for (const [ny, nx] of around(y, x)) {
        const [low, high] = [Math.min(min, a[ny][nx]), Math.max(max, a[ny][nx])];
        if (high - low >= best[ny][nx]) continue;
        best[ny][nx] = high - low;
        queue.push([ny, nx, low, high]);
      }
    }
    return best[n - 1][n - 1];
  }
  const passes = (low, high) => {
    if (!has("start-not-tested") && (a[0][0] < low || a[0][0] > high)) return false;
    const visited = table(n, n, false);
    const queue = [[0, 0]];
    for (const [y, x] of queue) {
      for (const [ny, nx] of around(y, x)) {
        if (visited[ny][nx] || a[ny][nx] < low || a[ny][nx] > high) continue;
        visited[ny][nx] = true;
        queue.push([ny, nx]);
      }
    }
    return visited[n - 1][n - 1];
  };
  let answer = 200;
  for (let low = 0, high = 0; high <= 200; ) {
    if (passes(low, high)) answer = Math.min(answer, high - low++);
    else high++;
  }
  return answer;
}

function knight(input, has) {
  const lines = linesOf(input).slice(1).map(numbers);
  const dx = [1, 2, 2, 1, -1, -2, -2, has("missing-knight-move") ? 1 : -1];
  const dy = [2, 1, -1, -2, -2, -1, 1, 2];
  const visited = new Set();
  const play = ([side], [sx, sy], [gx, gy]) => {
    if (!has("state-kept-between-boards")) visited.clear();
    const queue = [[sx, sy, 0]];
    visited.add(sx * 300 + sy);
    while (queue.length) {
      const [x, y, moves] = has("dfs-for-bfs") ? queue.pop() : queue.shift();
      if (x === gx && y === gy && !has("goal-tested-on-push")) return moves;
      for (let i = 0; i < 8; i++) {
        const [nx, ny] = [x + dx[i], y + dy[i]];
        if (nx === gx && ny === gy && has("goal-tested-on-push")) return moves + 1;
        if (nx < 0 || ny < 0 || nx >= side || ny >= side || visited.has(nx * 300 + ny)) continue;
        visited.add(nx * 300 + ny);
        queue.push([nx, ny, moves + 1]);
      }
    }
    return -1;
  };
  return Array.from({ length: lines.length / 3 }, (_, at) =>
    play(...lines.slice(3 * at, 3 * at + 3)),
  );
}

function depths(input, has) {
  const [[n, , root], ...edges] = linesOf(input).map(numbers);
  const graph = table(n + 1, 0);
  for (const [u, v] of edges) {
    graph[u].push(v);
    if (!has("one-way-edges")) graph[v].push(u);
  }
  const depth = Array(n + 1).fill(-1);
  const dfs = (u) => {
    for (const v of graph[u]) {
      if (depth[v] >= 0) continue;
      depth[v] = depth[u] + 1;
      dfs(v);
    }
  };
  depth[root] = 0;
  if (has("dfs-for-bfs")) dfs(root);
  const queue = [root];
  for (const u of queue) {
    for (const v of graph[u]) {
      if (depth[v] >= 0) continue;
      depth[v] = has("visit-order-for-depth") ? queue.length : depth[u] + 1;
      queue.push(v);
    }
  }
  return depth.slice(1).map((value) => (has("zero-for-unreached") ? Math.max(0, value) : value));
}

const SOLUTIONS = { "wall-break": wallBreak, "min-range": minRange, knight, depths };

export const solution =
  (problem, ...bugs) =>
  (input) =>
    `${bugs.includes("extra-output") ? "answer: " : ""}${[SOLUTIONS[problem](input, (bug) => bugs.includes(bug))].flat().join("\n")}\n`;

/** A function from input to output, or to the details of a run, as the judge sees a program. */
export const asProgram = (answer, concurrency = 2) => ({
  concurrency,
  async run(input) {
    const result = await answer(input);
    return {
      ending: "exited",
      output: "",
      errors: "",
      seconds: 0,
      ...(typeof result === "string" ? { output: result } : result),
    };
  },
});
