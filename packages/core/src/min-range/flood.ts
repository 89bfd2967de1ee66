import { cellAt } from "../grid/grid";
import type { Budget } from "../search/budget";
import { IntList } from "../search/int-list";
import type { Probe } from "./probe";
import type { Query } from "./query";

/** The direction that heads for a target, by the signs of the rows and columns to go, plus 1. */
const HEADING = [
  [5, 6, 7],
  [4, 0, 0],
  [3, 2, 1],
];
/** Turns from that heading, worst first, so that the best is on top of the stack. */
const TURNS = [4, 3, 5, 2, 6, 1, 7, 0];

/**
 * Tests bands under any moves, by filling from both ends in turn. Each fill heads for the
 * other end depth first, so a wide band is crossed quickly, and a failure costs only twice
 * the smaller side.
 */
export function floodProbe({ moves, start, goal }: Query, budget: Budget): Probe {
  const { cols, values, hasDiagonals } = moves;
  const owners = new Uint8Array(values.length);
  const sideOf = (owner: number, origin: number, target: number) => ({
    owner,
    origin,
    target: cellAt(cols, target),
    stack: new IntList(),
    below: -Infinity,
    above: Infinity,
  });
  const sides = [sideOf(1, start, goal), sideOf(2, goal, start)];

  return ({ low, high }, allowance) => {
    let least = Math.min(values[start], values[goal]);
    let most = Math.max(values[start], values[goal]);
    if (start === goal) return { joined: true, route: { low: least, high: most } };
    owners.fill(0);
    budget.spend(owners.length >> 8);
    for (const side of sides) {
      owners[side.origin] = side.owner;
      side.stack.length = 0;
      side.stack.push(side.origin);
      side.below = -Infinity;
      side.above = Infinity;
    }
    for (let round = 0; round < allowance; round++) {
      const side = sides[(round >> 4) & 1];
      const { owner, stack, target } = side;
      if (stack.length === 0) return { joined: false, below: side.below, above: side.above };
      budget.spend(1);
      const cell = stack.pop();
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      const heading = HEADING[Math.sign(target.row - row) + 1][Math.sign(target.col - col) + 1];
      for (let at = 0; at < TURNS.length; at++) {
        const direction = (heading + TURNS[at]) & 7;
        if (direction & 1 && !hasDiagonals) continue;
        const next = moves.beside(row, col, direction);
        if (next < 0) continue;
        const value = values[next];
        const isNews = +(owners[next] !== owner) & +(value > side.below) & +(value < side.above);
        if (!isNews || !moves.allows(cell, next, direction)) continue;
        if (value < low) {
          side.below = value;
        } else if (value > high) {
          side.above = value;
        } else {
          if (owners[next] !== 0) return { joined: true, route: { low: least, high: most } };
          if (value < least) least = value;
          if (value > most) most = value;
          owners[next] = owner;
          stack.push(next);
        }
      }
    }
    return undefined;
  };
}
