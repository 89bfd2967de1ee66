import { type Cell, cheapestPath } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { line, packedGrid, record, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { wallBoard } from "../replay/board";
import { drawRoute, wallsAt } from "../report/pictures";
import { type Cells, gridOf, indicesOf, maze, sides, snake, square, withOpenEnds } from "../shapes";
import { found } from "./found";

interface Habits extends plain.CostHabits, plain.GridHabits {
  /** What it prints when the start is the goal. */
  oneCell?: string;
}

const MAX_SIDE = 100;

// Each cell's value, 0 or 1, is what entering it costs.
const routeOf = (grid: Cells): { cost: number; path: Cell[] } =>
  found(cheapestPath(grid, { costs: "values" }));

function plainWalls(given: Cells, habits: Habits): number | string {
  const grid = plain.asRead(given, habits);
  const { values } = grid;
  if (values.length === 1) return habits.oneCell ?? 0;
  const costs = plain.cheapest(
    0,
    (at, visit) => plain.around(grid, at, habits, (cell) => visit(cell, values[cell])),
    habits,
  );
  return costs.get(values.length - 1) ?? "";
}

const scattered =
  (density: number) =>
  (random: Random, side: number): Cells =>
    withOpenEnds(gridOf(sides(random, side, 1, MAX_SIDE), () => +random.chance(density)));

export const fewestWalls = defineExercise({
  id: "1261",
  name: "fewest-walls",
  title: { en: "The fewest walls", ko: "벽을 가장 적게 부수는 길" },
  statement: {
    task: {
      en: "Go from the top left of a maze to the bottom right, moving up, down, left or right, and breaking each wall that you enter. Find the fewest walls to break. The route's length does not matter.",
      ko: "미로의 왼쪽 위에서 오른쪽 아래까지 상하좌우로 이동합니다. 벽이 있는 칸은 부수고 들어갈 수 있습니다. 부숴야 하는 벽의 최소 개수를 구하세요. 경로의 길이는 상관없습니다.",
    },
    input: {
      en: "The columns M, then the rows N. Then N lines of M digits with no spaces: 0 is free and 1 is a wall.",
      ko: "첫 줄에 열의 수 M과 행의 수 N이 주어집니다. 이어서 N개의 줄에 M개의 숫자가 공백 없이 주어집니다. 0은 빈칸, 1은 벽입니다.",
    },
    output: { en: "Print the number of walls.", ko: "부수는 벽의 수를 출력합니다." },
  },
  limits: { seconds: 1, megabytes: 128 },
  input: record(
    line(size("cols", "M", 1, MAX_SIDE), size("rows", "N", 1, MAX_SIDE)),
    packedGrid("01", { corners: 0 }),
  ),
  samples: [
    "3 3\n011\n111\n110\n",
    "4 2\n0001\n1000\n",
    "6 6\n001111\n010000\n001111\n110001\n011010\n100010\n",
  ],
  corners: ["1 1\n0\n", "3 1\n010\n"],
  answer: (grid) => routeOf(grid).cost,
  plain: plainWalls,
  size: { unit: "longer side", least: 1, most: MAX_SIDE },
  shapes: {
    half: scattered(0.5),
    sparse: scattered(0.3),
    solid: scattered(1),
    winding: (random, side) => maze(random, sides(random, side, 1, MAX_SIDE)),
    snake: (_, side) => snake(square(side)),
  },
  largest: [
    ["half", MAX_SIDE],
    ["solid", MAX_SIDE],
    ["snake", MAX_SIDE],
    ["winding", MAX_SIDE],
  ],
  mistakes: [
    { ...plain.FIRST_ARRIVAL, habits: plain.inEveryOrder(plain.FIRST_ARRIVAL.habits ?? []) },
    plain.ONLY_FORWARD,
    plain.MISSING_DIRECTION,
    plain.DIAGONAL_MOVES,
    plain.SIZES_SWAPPED,
    plain.NEGATIVE_INDEX,
    {
      ...plain.GOAL_ON_PUSH,
      habits: ["", "-1", "inf", "Infinity"].map((oneCell) => ({ oneCell })),
    },
  ],
  traits: [plain.ONE_CELL, plain.NOT_SQUARE],
  board: (grid) => ({
    ...wallBoard(grid),
    meaning: {
      en: "Each number counts the walls broken on the way.",
      ko: "숫자는 그 칸까지 오면서 부순 벽의 수입니다.",
    },
  }),
  draw: (grid) =>
    drawRoute(grid, {
      route: indicesOf(grid, routeOf(grid).path),
      groundAt: wallsAt(grid, 1),
    }),
});
