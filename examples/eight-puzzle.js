// One of the two hardest positions of the 8-puzzle. States are strings, so they need no key.
import { bfs } from "@gridwave/core";

const { steps } = bfs({
  from: ["8672543_1"],
  *neighbors(board) {
    const gap = board.indexOf("_");
    for (const at of [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]) {
      if (board[at]) yield board.replace("_", "*").replace(board[at], "_").replace("*", board[at]);
    }
  },
  isGoal: (board) => board === "12345678_",
});

console.log(`${steps} moves`);
