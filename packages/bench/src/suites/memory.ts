import type { GroundName, MovesName } from "../inputs/questions";
import { pathTo, runNode } from "../processes";
import type { Suite } from "../report";

const CASES: [GroundName, MovesName, side: number, atMost: number][] = [
  ["terrain", "plain", 3162, 12],
  ["terrain", "diagonal and maxStep", 3162, 12],
  ["noise", "plain", 3162, 12],
  ["noise", "diagonal and maxStep", 3162, 12],
  ["percolation", "plain", 1000, 64],
  ["percolation", "diagonal", 1000, 64],
  ["percolation", "diagonal and maxStep", 1000, 64],
  ["shuffled gauntlet", "diagonal and maxStep", 1000, 64],
  ["noisy maze", "open-corners", 1000, 64],
  ["strip", "diagonal and maxStep", 1000, 64],
];

export const suite: Suite = {
  title: "Min-range memory, beyond the grid and the result",
  *rows() {
    for (const [name, moves, side, atMost] of CASES) {
      const args = ["--expose-gc", pathTo("children/solve-memory.js"), name, moves, `${side}`];
      const value = Number(runNode(args));
      yield { work: `${side}² ${name}, ${moves}`, value, unit: " bytes a cell", atMost };
    }
  },
};
