import { bfsIndexed } from "@gridwave/core";
import { counted } from "@gridwave/formats/text";
import { defineExercise } from "../engine/exercise";
import { line, number, numberGrid, record, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { wallBoard } from "../replay/board";
import { drawNumbers, MEANINGS, NO_ROUTE, OPEN, WALL } from "../report/pictures";
import { type Cells, gridOf, isSnakeWall, sides, stepsToLast, withOpenEnds } from "../shapes";

type JumpGrid = Cells & { readonly maxJumps: number };

interface Habits extends plain.SearchHabits, plain.GridHabits {
  sharesMarks?: boolean;
  jumpsFirst?: boolean;
  extraJumps?: number;
  /** The counts of jumps that its array has room for. */
  layers?: number;
}

const MAX_SIDE = 200;
const MAX_JUMPS = 30;
const OBSTACLE = ["#", { en: "obstacle", ko: "장애물" }] as const;

/** A state is `jumps × cells + cell`. */
function eachMove(
  grid: JumpGrid,
  state: number,
  habits: Habits,
  visit: (state: number) => unknown,
): void {
  const { values, maxJumps } = grid;
  const jumps = Math.floor(state / values.length);
  const onto = (layer: number) => (cell: number) => {
    if (values[cell] !== 0) return;
    if (layer === habits.layers) plain.crash();
    visit(layer * values.length + cell);
  };
  const canJump = jumps < maxJumps + (habits.extraJumps ?? 0);
  const step = (): void => plain.around(grid, state % values.length, habits, onto(jumps));
  if (!habits.jumpsFirst) step();
  if (canJump)
    plain.around(grid, state % values.length, { edge: habits.edge }, onto(jumps + 1), plain.JUMPS);
  if (habits.jumpsFirst) step();
}

/** The cells of a shortest route, or none. */
function routeOf(grid: JumpGrid): number[] {
  const cells = grid.values.length;
  const result = bfsIndexed({
    size: cells * (grid.maxJumps + 1),
    from: [0],
    neighbors: (state, visit) => eachMove(grid, state, {}, visit),
    isGoal: (state) => state % cells === cells - 1,
  });
  return result.status === "found" ? result.path.map((state) => state % cells) : [];
}

function plainMoves(given: JumpGrid, habits: Habits): number {
  const grid = plain.asRead(given, habits);
  const cells = grid.values.length;
  const { steps = -1 } = plain.search(
    {
      from: [0],
      next: (state, visit) => eachMove(grid, state, habits, visit),
      isGoal: (state) => state % cells === cells - 1,
      key: (state) => (habits.sharesMarks ? state % cells : state),
    },
    habits,
  );
  return steps;
}

/** `away` is a cell's steps from the goal. */
const blocked =
  (isBlocked: (random: Random, away: number, isSnake: boolean) => boolean, jumps?: number) =>
  (random: Random, side: number): JumpGrid => {
    const box = sides(random, side, 1, MAX_SIDE);
    const grid = gridOf(
      box,
      (row, col) => +isBlocked(random, stepsToLast(box, row, col), isSnakeWall(box, row, col, 2)),
    );
    return { ...withOpenEnds(grid), maxJumps: jumps ?? random.int(0, 3) };
  };

export const knightJumps = defineExercise({
  id: "1600",
  name: "knight-jumps",
  title: { en: "Steps and knight's jumps", ko: "걷기와 나이트 점프" },
  statement: {
    task: {
      en: "Go from the top left of a grid to the bottom right in the fewest moves. A move is a step up, down, left or right or, at most K times in all, a chess knight's jump. A jump may pass over obstacles, but no move may land on one.",
      ko: "격자의 왼쪽 위에서 오른쪽 아래까지 가는 최소 이동 횟수를 구하세요. 상하좌우로 한 칸 걷거나, 모두 합쳐 K번까지 체스의 나이트처럼 뛸 수 있습니다. 뛸 때는 장애물을 넘을 수 있지만, 장애물이 있는 칸에 도착할 수는 없습니다.",
    },
    input: {
      en: "K on the first line. The width W, then the height H, on the second. Then H lines of W numbers: 0 is free and 1 is an obstacle.",
      ko: "첫 줄에 K, 둘째 줄에 너비 W와 높이 H가 주어집니다. 이어서 H개의 줄에 W개의 수가 주어집니다. 0은 빈칸, 1은 장애물입니다.",
    },
    output: {
      en: "Print the moves, or -1 if there is no way.",
      ko: "이동 횟수를 출력합니다. 갈 수 없으면 -1을 출력합니다.",
    },
  },
  limits: { seconds: 2, megabytes: 256 },
  input: record(
    line(number("maxJumps", "K", 0, MAX_JUMPS)),
    line(size("cols", "W", 1, MAX_SIDE), size("rows", "H", 1, MAX_SIDE)),
    numberGrid(0, 1, { corners: 0 }),
  ),
  samples: ["1\n4 4\n0 0 0 0\n1 0 0 0\n0 0 1 0\n0 1 0 0\n", "2\n5 2\n0 0 1 1 0\n0 0 1 1 0\n"],
  corners: ["0\n1 1\n0\n", "30\n1 1\n0\n", "1\n3 1\n0 1 0\n"],
  answer: (given) => routeOf(given).length - 1,
  plain: plainMoves,
  size: { unit: "longer side", least: 1, most: MAX_SIDE },
  shapes: {
    sparse: blocked((random) => random.chance(0.25)),
    dense: blocked((random) => random.chance(0.55)),
    // The goal needs a jump, which a search is tempted to spend early.
    fenced: blocked((random, away) => away === 1 || random.chance(0.1), 1),
    snake: blocked((_, __, isSnake) => isSnake),
    // Every jump is beside an edge, and the best route has jumps both up and down.
    strip(random, side) {
      const rows = Math.min(side, random.int(2, 3));
      const grid = gridOf({ rows, cols: side }, () => +random.chance(0.2));
      return { ...withOpenEnds(grid), maxJumps: MAX_JUMPS };
    },
    open: blocked(() => false, MAX_JUMPS),
    sealed: blocked((_, away) => away <= 3, MAX_JUMPS),
  },
  largest: [
    ["snake", MAX_SIDE],
    ["open", 60],
    ["sparse", MAX_SIDE],
    ["sealed", MAX_SIDE],
  ],
  work: ({ values, maxJumps }) => 12 * (maxJumps + 1) * values.length,
  mistakes: [
    {
      id: "one-visited-array",
      message: {
        en: "It has one visited mark for each cell. A route that has spent its jumps then shuts out a later one that still has some. Mark visited[row][col][jumps].",
        ko: "칸마다 방문 표시가 하나뿐입니다. 그러면 점프를 다 쓴 경로가, 점프를 남기고 나중에 도착하는 경로를 막습니다. visited[행][열][점프 횟수]로 표시하세요.",
      },
      habits: [false, true].map((jumpsFirst) => ({ sharesMarks: true, jumpsFirst })),
    },
    {
      id: "wrong-jump-count",
      message: {
        en: "It allows one jump more than K, or one fewer. Jump only while fewer than K have been used.",
        ko: "점프를 K번보다 한 번 더, 또는 한 번 덜 허용합니다. 지금까지 K번보다 적게 뛰었을 때만 뛰세요.",
      },
      habits: [{ extraJumps: 1 }, { extraJumps: -1 }],
    },
    {
      id: "too-few-layers",
      message: {
        en: "It fails on the 30th jump. The counts 0 to 30 need 31 layers.",
        ko: "30번째 점프에서 오류가 납니다. 점프 횟수는 0부터 30까지이므로 배열의 크기는 31이어야 합니다.",
      },
      habits: [{ layers: MAX_JUMPS }],
    },
    plain.SIZES_SWAPPED,
    plain.GOAL_ON_PUSH,
    plain.ONLY_FORWARD,
    plain.NEGATIVE_INDEX,
  ],
  traits: [
    plain.ONE_CELL,
    plain.NOT_SQUARE,
    plain.answerIs("-1"),
    {
      id: "most-jumps",
      when: { en: "K is 30", ko: "K가 30일 때" },
      holds: ({ maxJumps }) => maxJumps === MAX_JUMPS,
    },
  ],
  board: (given) => ({
    ...wallBoard(given),
    solid: OBSTACLE[1],
    layerName: (jumps) => ({ en: `after ${counted(jumps, "jump")}`, ko: `점프 ${jumps}번` }),
  }),
  draw(given) {
    const route = routeOf(given);
    return drawNumbers(
      given,
      (cell) => (route.includes(cell) ? route.indexOf(cell) : given.values[cell] ? WALL : OPEN),
      MEANINGS.steps,
      [OBSTACLE],
      route.length > 0 ? [] : [NO_ROUTE],
    );
  },
});
