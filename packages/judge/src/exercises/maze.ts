import { cheapestPath, type GridPathResult, gridPath } from "@gridwave/core";
import { defineExercise, type Mistake } from "../engine/exercise";
import { line, packedGrid, record, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { wallBoard } from "../replay/board";
import { drawRoute, wallsAt } from "../report/pictures";
import { type Cells, maze as corridors, gridOf, indicesOf, sides, snake, square } from "../shapes";
import { found } from "./found";

interface Habits extends plain.SearchHabits, plain.GridHabits {
  countsSteps?: boolean;
  /** What it prints when it finds no route. A program that counts in the maze itself prints 1. */
  unreached?: string;
}

const MAX_SIDE = 100;

/** Here 1 is open, and for `gridPath` 0 is. */
const inverted = (grid: Cells): Cells => ({
  ...grid,
  values: grid.values.map((value) => 1 - value),
});

const routeOf = (grid: Cells): GridPathResult => gridPath(inverted(grid));

function plainCells(grid: Cells, habits: Habits): number | string {
  const { steps } = plain.search(
    {
      from: [0],
      next: (at, visit) =>
        plain.around(grid, at, habits, (cell) => grid.values[cell] && visit(cell)),
      isGoal: (cell) => cell === grid.values.length - 1,
    },
    habits,
  );
  return steps === undefined ? (habits.unreached ?? "1") : steps + (habits.countsSteps ? 0 : 1);
}

const withEveryEnding = (mistake: Mistake<Habits>): Mistake<Habits> => ({
  ...mistake,
  habits: ["1", "0", "-1", ""].flatMap((unreached) =>
    (mistake.habits ?? []).map((habits) => ({ ...habits, unreached })),
  ),
});

/** Scattered walls, less the fewest that part the corners. */
const scattered =
  (density: number) =>
  (random: Random, side: number): Cells => {
    const grid = gridOf(sides(random, side, 2, MAX_SIDE), () => +!random.chance(density));
    const { path } = found(cheapestPath(grid, { costs: { 0: 1000, 1: 1 } }));
    for (const cell of indicesOf(grid, path)) grid.values[cell] = 1;
    return grid;
  };

export const maze = defineExercise({
  id: "2178",
  name: "maze",
  title: { en: "Through a maze", ko: "미로의 최단 경로" },
  statement: {
    task: {
      en: "Go from the top left of a maze to the bottom right, moving up, down, left or right. Find the fewest cells on the way, counting both ends.",
      ko: "미로의 왼쪽 위에서 오른쪽 아래까지 상하좌우로 이동합니다. 출발 칸과 도착 칸을 포함해 지나는 칸 수의 최솟값을 구하세요.",
    },
    input: {
      en: "The rows N, then the columns M. Then N lines of M digits with no spaces: 1 is open and 0 is a wall.",
      ko: "첫 줄에 행의 수 N과 열의 수 M이 주어집니다. 이어서 N개의 줄에 M개의 숫자가 공백 없이 주어집니다. 1은 길, 0은 벽입니다.",
    },
    output: { en: "Print the number of cells.", ko: "지나는 칸의 수를 출력합니다." },
  },
  limits: { seconds: 1, megabytes: 192 },
  input: record(
    line(size("rows", "N", 2, MAX_SIDE), size("cols", "M", 2, MAX_SIDE)),
    packedGrid("01", { corners: 1 }),
  ).where(
    { en: "A route exists.", ko: "도착할 수 있는 경로가 항상 있습니다." },
    (grid) => routeOf(grid).status === "found",
  ),
  samples: [
    "4 6\n101111\n101010\n101011\n111011\n",
    "4 6\n110110\n110110\n111111\n111101\n",
    "2 25\n1011101110111011101110111\n1110111011101110111011101\n",
    "7 7\n1011111\n1110001\n1000001\n1000001\n1000001\n1000001\n1111111\n",
  ],
  corners: ["2 2\n11\n11\n", "2 2\n11\n01\n"],
  answer: (grid) => found(routeOf(grid)).path.length,
  plain: plainCells,
  size: { unit: "longer side", least: 2, most: MAX_SIDE },
  shapes: {
    sparse: scattered(0.2),
    dense: scattered(0.4),
    winding: (random, side) => inverted(corridors(random, sides(random, side, 2, MAX_SIDE))),
    snake: (_, side) => inverted(snake(square(side))),
    room: (_, side) => gridOf(square(side), () => 1),
  },
  largest: [
    ["dense", MAX_SIDE],
    ["snake", MAX_SIDE],
    ["room", MAX_SIDE],
  ],
  mistakes: [
    plain.DEPTH_FIRST,
    withEveryEnding(plain.ONLY_FORWARD),
    // Without a move right or down, it never arrives at all.
    withEveryEnding({
      ...plain.MISSING_DIRECTION,
      habits: [{ lacks: [plain.UP] }, { lacks: [plain.LEFT] }],
    }),
    plain.DIAGONAL_MOVES,
    plain.NEGATIVE_INDEX,
    plain.STEPS_FOR_CELLS,
    { ...plain.NO_MARKS, slow: { on: ["snake", 9] } },
    { ...plain.EVERY_ROUTE, slow: { on: ["room", 8] } },
    { ...plain.MARKS_ON_POP, slow: { on: ["room", 20] } },
  ],
  traits: [
    plain.NOT_SQUARE,
    {
      id: "goes-back",
      when: { en: "the route must go up or left", ko: "위나 왼쪽으로 가야 할 때" },
      holds: ({ rows, cols }, expected) => Number(expected) >= rows + cols,
    },
  ],
  board: (grid) => wallBoard(inverted(grid)),
  draw: (grid) =>
    drawRoute(grid, {
      route: indicesOf(grid, found(routeOf(grid)).path),
      groundAt: wallsAt(grid, 0),
    }),
});
