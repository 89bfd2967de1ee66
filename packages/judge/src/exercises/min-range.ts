import type { Grid } from "@gridwave/core";
import { problems, type Questions } from "@gridwave/formats/problems";
import { type Exercise, firstBroken } from "../exercise";
import { minRangeMistakes, rangeGoingForward } from "../mistakes/min-range";
import { cleared, cutGrid, gridOf, isSnakeWall, spans } from "./cuts";

const MAX_VALUE = 200;

function square(
  side: number,
  valueAt: (row: number, col: number) => number,
): Questions["min-range"] {
  return {
    grid: gridOf(side, side, (row, col) =>
      Math.max(0, Math.min(MAX_VALUE, Math.round(valueAt(row, col)))),
    ),
  };
}

/** The grid with smaller numbers in it. */
function* lowered(grid: Grid): Generator<Grid> {
  const values = Array.from(grid.values);
  const levels = [...new Set(values)].sort((a, b) => a - b);
  if (levels[levels.length - 1] >= levels.length)
    yield { ...grid, values: values.map((value) => levels.indexOf(value)) };
  if (levels[levels.length - 1] > 1) yield { ...grid, values: values.map((value) => value >> 1) };
  yield* cleared(grid);
  for (const [at, value] of values.entries()) {
    if (value > 1) yield { ...grid, values: values.with(at, value >> 1) };
  }
}

export const minRangeExercise: Exercise<"min-range"> = {
  id: "1981",
  problem: "min-range",
  samples: [problems["min-range"].sample],
  minimal: [
    "2\n0 0\n0 0\n",
    "2\n1 0\n0 0\n",
    "2\n0 1\n1 1\n",
    "2\n0 0\n0 1\n",
    "2\n0 200\n200 0\n",
    "2\n200 200\n200 200\n",
    "2\n1 0\n2 2\n",
    "2\n1 2\n0 0\n",
    "3\n1 1 4\n0 0 1\n0 0 5\n",
    "3\n1 2 0\n0 1 6\n3 1 0\n",
    "3\n1 0 0\n1 0 0\n4 1 5\n",
    "3\n1 0 3\n2 1 1\n0 6 0\n",
    "5\n0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0\n0 1 1 1 1\n0 0 0 0 0\n",
    "5\n0 1 0 0 0\n0 1 0 1 0\n0 1 0 1 0\n0 1 0 1 0\n0 0 0 1 0\n",
  ],
  size: { unit: "side", least: 2, most: 100 },
  shapes: {
    noise: (random, side) => square(side, () => random.int(0, MAX_VALUE)),
    narrow(random, side) {
      const low = random.pick([0, 0, 96, MAX_VALUE - 9]);
      return square(side, () => low + random.int(0, 9));
    },
    hills(random, side) {
      const [a, b] = [random.fraction(), random.fraction()].map((share) => (3 + 9 * share) / side);
      return square(
        side,
        (row, col) =>
          100 + 45 * (Math.sin(a * row + b) + Math.cos(b * col + a)) + random.int(-9, 9),
      );
    },
    snake(random, side) {
      const floor = random.int(0, 150);
      return square(
        side,
        (row, col) => floor + random.int(0, 5) + (isSnakeWall(row, col, side, side) ? 40 : 0),
      );
    },
    // Every window floods nearly the whole grid before it fails.
    plateau: (random, side) =>
      square(side, (row, col) =>
        row + col === 2 * side - 3 ? random.pick([0, MAX_VALUE]) : random.int(99, 101),
      ),
  },
  largest: [
    ["noise", 100],
    ["hills", 100],
    ["snake", 99],
    ["snake", 100],
    ["plateau", 100],
  ],
  mistakes: minRangeMistakes,
  traits: [
    {
      when: { en: "the answer is 0", ko: "답이 0일 때" },
      holds: (_, answer) => answer.status === "found" && answer.range === 0,
    },
    {
      when: { en: "the best route must go up or left", ko: "최적 경로가 위나 왼쪽으로 가야 할 때" },
      holds: ({ grid }, answer) =>
        answer.status === "found" && answer.range < rangeGoingForward(grid),
    },
    {
      when: { en: "the best route holds the value 200", ko: "최적 경로에 200이 있을 때" },
      holds: (_, answer) => answer.status === "found" && answer.high === MAX_VALUE,
    },
  ],

  bulk: ({ grid }) => grid.values.length,

  brokenRule: ({ grid: { rows, cols, values } }) =>
    firstBroken({
      "a square grid with a side from 2 to 100": rows === cols && rows >= 2 && rows <= 100,
      "whole numbers from 0 to 200": Array.from(values).every(
        (value) => Number.isInteger(value) && value >= 0 && value <= MAX_VALUE,
      ),
    }),

  *simpler({ grid }) {
    for (const span of spans(grid.rows)) yield { grid: cutGrid(grid, span, span) };
    for (let row = 0; row < grid.rows && grid.rows <= 8; row++) {
      for (let col = 0; col < grid.cols; col++) {
        if (row !== col) yield { grid: cutGrid(grid, [row, row + 1], [col, col + 1]) };
      }
    }
    for (const lower of lowered(grid)) yield { grid: lower };
  },
};
