// A maze where a key (a, b) opens its door (A, B). A state is a number: keys held × cells + cell.
import { bfsIndexed } from "@gridwave/core";

const width = 9;
const maze = ["#########", "#b.A.S.a#", "#####B###", "#G......#", "#########"].join("");
const bit = (letters, letter) => (letters.includes(letter) ? 1 << letters.indexOf(letter) : 0);

const { steps } = bfsIndexed({
  size: 4 * maze.length,
  from: [maze.indexOf("S")],
  neighbors(state, visit) {
    const [keys, cell] = [Math.floor(state / maze.length), state % maze.length];
    for (const next of [cell - width, cell - 1, cell + 1, cell + width]) {
      if (maze[next] === "#" || bit("AB", maze[next]) & ~keys) continue;
      visit((keys | bit("ab", maze[next])) * maze.length + next);
    }
  },
  isGoal: (state) => maze[state % maze.length] === "G",
});

console.log(`${steps} steps`);
