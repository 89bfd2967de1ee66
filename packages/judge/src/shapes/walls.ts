import { gridPath } from "@gridwave/core";
import type { Random } from "../random";
import {
  type Cells,
  gridOf,
  indicesOf,
  maze,
  sides,
  snake,
  square,
  stepsToLast,
  withOpenEnds,
} from "./grids";

export const MAX_SIDE = 1000;

type Shape = (random: Random, side: number, maxBreaks: number) => Cells;

/** A shape with a wall wherever `isWall` says. `away` is a cell's steps from the goal. */
const walled =
  (
    isWall: (random: Random, away: number, maxBreaks: number, row: number, col: number) => boolean,
  ): Shape =>
  (random, side, maxBreaks) => {
    const size = sides(random, side, 1, MAX_SIDE);
    return gridOf(
      size,
      (row, col) => +isWall(random, stepsToLast(size, row, col), maxBreaks, row, col),
    );
  };

const SHAPES: Record<string, Shape> = {
  sparse: walled((random) => random.chance(0.25)),
  dense: walled((random) => random.chance(0.5)),
  open: walled(() => false),
  snake: (random, side, maxBreaks) =>
    snake(sides(random, side, 1, MAX_SIDE), random.int(1, maxBreaks + 1)),
  // The goal is out of reach, so a search must visit every state to say so.
  sealed: walled((random, away, maxBreaks) => away <= maxBreaks + 1 || random.chance(0.05)),
  // Walls near the start tempt a search to spend the breaks that the goal needs.
  trap: walled(
    (random, away, maxBreaks, row, col) =>
      away <= maxBreaks || random.chance(row + col < 12 ? 0.3 : 0),
  ),
  thin(random, side) {
    const [rows, cols] = random.shuffle([side, random.int(1, 2)]);
    return gridOf({ rows, cols }, () => +random.chance(2 / (side + 2)));
  },
  // A route that turns every way, with walls across it wherever they fall.
  winding(random, side, maxBreaks) {
    const grid = maze(random, sides(random, side, 1, MAX_SIDE), 2);
    const result = gridPath(grid);
    const route = indicesOf(grid, result.status === "found" ? result.path : []);
    for (let wall = 0; wall < maxBreaks; wall++) grid.values[random.pick(route)] = 1;
    return grid;
  },
  corridor: (_, side) => gridOf({ rows: 1, cols: side }, () => 0),
  room: (_, side) => gridOf(square(side), () => 0),
  pillars: (_, side) => gridOf(square(side), (row, col) => row & col & 1),
};

/** Mazes with open corners, each with the fields that `drawBreaks` gives it. */
export function wallShapes<Breaks extends { maxBreaks?: number }>(
  drawBreaks: (random: Random, side: number, shape: string) => Breaks,
): Record<string, (random: Random, side: number) => Cells & Breaks> {
  return Object.fromEntries(
    Object.entries(SHAPES).map(([name, shape]) => [
      name,
      (random, side) => {
        const breaks = drawBreaks(random, side, name);
        return { ...withOpenEnds(shape(random, side, breaks.maxBreaks ?? 1)), ...breaks };
      },
    ]),
  );
}
