// What the two exercises on breaking walls share.
import { type Cell, wallBreakPath } from "@gridwave/core";
import { counted } from "@gridwave/formats/text";
import type { Exercise, Mistake } from "../engine/exercise";
import type { Trait } from "../engine/problem";
import * as plain from "../plain";
import { wallBoard } from "../replay/board";
import { drawRoute, type Picture, wallsAt } from "../report/pictures";
import { type Cells, indicesOf } from "../shapes";
import { MAX_SIDE } from "../shapes/walls";

type Maze = Cells & { readonly maxBreaks?: number };

interface WallHabits extends plain.SearchHabits, plain.GridHabits {
  /** Marks a cell whatever the count of breaks. */
  sharesMarks?: boolean;
  /** Counts breaks once for the whole search. */
  sharesBreaks?: boolean;
  forgetsBreaks?: boolean;
  /** The breaks that it allows, given K. */
  allows?(maxBreaks: number): number;
  /** The layers that each cell has in a flat array, whose next cell takes what overflows. */
  layers?: number;
  /** Takes the answer from one layer of the goal only. */
  reads?: "unbroken" | "last";
  /** Takes the least of the goal's layers, those not reached included. */
  takesLeastLayer?: boolean;
  neverBreaks?: readonly plain.Move[];
  lacksOnceBroken?: plain.Move;
  countsSteps?: boolean;
  noRoute?: number;
  oneCell?: number;
}

/** A best route and the walls that it breaks. Both are empty if there is none. */
function routeOf({ maxBreaks = 1, ...grid }: Maze): { path: Cell[]; broken: Cell[] } {
  const result = wallBreakPath(grid, { maxBreaks });
  return result.status === "found" ? result : { path: [], broken: [] };
}

const cellsToGoal = (maze: Maze): number => routeOf(maze).path.length || -1;

/** A state is `breaks × cells + cell`. */
function plainWallBreak(maze: Maze, habits: WallHabits): number {
  const { values, maxBreaks = 1 } = maze;
  const { sharesMarks, sharesBreaks, forgetsBreaks, neverBreaks, lacksOnceBroken } = habits;
  const { layers, reads, noRoute = -1 } = habits;
  const cells = values.length;
  if (habits.takesLeastLayer) {
    const from = (end: "unbroken" | "last"): number =>
      plainWallBreak(maze, { ...habits, takesLeastLayer: false, reads: end });
    return Math.min(from("unbroken"), from("last"));
  }
  const allowed = Math.min(cells, habits.allows?.(maxBreaks) ?? maxBreaks);
  const layer = reads && { unbroken: 0, last: allowed }[reads];
  const breaksOf = (state: number): number => Math.floor(state / cells);
  let spent = 0;
  const { steps } = plain.search(
    {
      from: [0],
      next: (state, visit) =>
        plain.around(maze, state % cells, habits, (cell, move) => {
          const before = sharesBreaks ? spent : breaksOf(state);
          if (values[cell] && neverBreaks?.includes(move)) return;
          if (before > 0 && move === lacksOnceBroken) return;
          const breaks = forgetsBreaks && !values[cell] ? 0 : before + values[cell];
          if (breaks <= allowed && visit(breaks * cells + cell)) spent = Math.max(spent, breaks);
        }),
      isGoal: (state) =>
        state % cells === cells - 1 && breaksOf(state) === (layer ?? breaksOf(state)),
      key: (state) =>
        sharesMarks ? state % cells : layers ? (state % cells) * layers + breaksOf(state) : state,
    },
    habits,
  );
  if (cells === 1 && habits.oneCell !== undefined) return habits.oneCell;
  return steps === undefined ? noRoute : steps + (habits.countsSteps ? 0 : 1);
}

function drawWallBreak(maze: Maze): Picture[] {
  const { path, broken } = routeOf(maze);
  return drawRoute(maze, {
    route: indicesOf(maze, path),
    groundAt: wallsAt(maze, 1),

    notes: [
      {
        en: `${counted(path.length, "cell")}, ${counted(broken.length, "wall")} broken`,
        ko: `${path.length}칸, 부순 벽 ${broken.length}개`,
      },
    ],
  });
}

export const WALL_MISTAKES: readonly Mistake<WallHabits>[] = [
  {
    id: "global-break-flag",
    message: {
      en: "It keeps one record of walls broken for the whole search, so the first wall met uses up the break of every route. Keep the count in each queue entry.",
      ko: "벽을 부쉈는지를 탐색 전체에서 변수 하나로 기록해서, 처음 만난 벽에 모든 경로의 기회가 사라집니다. 부순 횟수를 큐의 원소마다 따로 저장하세요.",
    },
    habits: plain.inEveryOrder(
      [true, false].map((sharesMarks) => ({ sharesBreaks: true, sharesMarks })),
    ),
  },
  {
    id: "one-visited-array",
    message: {
      en: "It has one visited array for all counts of walls broken. A route that has spent its break then shuts out a later one that still has it. Mark visited[row][col][broken].",
      ko: "벽을 부순 횟수와 상관없이 방문 배열을 하나만 씁니다. 벽을 이미 부순 경로가 먼저 도착하면, 아직 부수지 않은 경로가 막힙니다. visited[행][열][부순 횟수]로 표시하세요.",
    },
    habits: plain.inEveryOrder([{ sharesMarks: true }]),
  },
  plain.DEPTH_FIRST,
  {
    id: "unbroken-routes-only",
    message: {
      en: "Its answer never comes from a route that breaks a wall. Check that it steps into walls, and that it looks at the goal for every count of walls broken.",
      ko: "벽을 부수는 경로는 답에 전혀 반영되지 않습니다. 벽으로도 이동하는지, 도착 칸에서 부순 횟수별 값을 모두 살펴보는지 확인하세요.",
    },
    habits: [{ reads: "unbroken" }],
  },
  {
    id: "must-use-every-break",
    message: {
      en: "It counts only routes that use every break. Breaking fewer walls, or none, is allowed too.",
      ko: "벽을 부술 기회를 모두 쓴 경로만 답으로 인정합니다. 벽을 덜 부수거나 하나도 부수지 않아도 됩니다.",
    },
    habits: [{ reads: "last" }],
  },
  {
    id: "unreached-layer-wins",
    message: {
      en: "It says that there is no route unless there is one both with and without breaks. Leave out the layers that were not reached before you take the least.",
      ko: "벽을 부수는 경로와 부수지 않는 경로 중 하나만 없어도 경로가 없다고 답합니다. 최솟값을 구하기 전에 도달하지 못한 층은 빼세요.",
    },
    habits: [{ takesLeastLayer: true }],
  },
  {
    id: "too-many-breaks",
    message: {
      en: "It breaks more walls than are allowed. Check the test before a break, and that the count goes along with every move.",
      ko: "허용된 것보다 벽을 많이 부숩니다. 벽을 부수기 전의 조건과, 이동할 때마다 부순 횟수를 그대로 넘기는지 확인하세요.",
    },
    habits: [
      { allows: (most) => most + 1 },
      { allows: () => Infinity, sharesMarks: true },
      { forgetsBreaks: true },
    ],
  },
  {
    id: "no-break-in-a-direction",
    message: {
      en: "It does not break walls in every direction. The best route may have to break one upward or leftward too.",
      ko: "어떤 방향으로는 벽을 부수지 않습니다. 위나 왼쪽에 있는 벽을 부숴야 최단 경로가 되기도 합니다.",
    },
    habits: [[plain.UP, plain.LEFT], ...plain.FOUR.map((move) => [move])].map((neverBreaks) => ({
      neverBreaks,
    })),
  },
  {
    id: "direction-lost-after-break",
    message: {
      en: "Once it has broken a wall, it no longer moves in all four directions. Compare the moves before and after a break.",
      ko: "벽을 부순 뒤에는 네 방향 중 하나로 움직이지 않습니다. 벽을 부수기 전과 후의 이동 코드를 비교해 보세요.",
    },
    habits: plain.FOUR.map((lacksOnceBroken) => ({ lacksOnceBroken })),
  },
  plain.ONLY_FORWARD,
  plain.MISSING_DIRECTION,
  plain.DIAGONAL_MOVES,
  plain.NEGATIVE_INDEX,
  plain.STEPS_FOR_CELLS,
  {
    id: "zero-for-no-route",
    message: {
      en: "It prints 0 when there is no route. The answer is then -1.",
      ko: "경로가 없을 때 0을 출력합니다. 이때의 답은 -1입니다.",
    },
    habits: [{ noRoute: 0 }],
  },
  { ...plain.GOAL_ON_PUSH, habits: [{ testsGoalOnPush: true }, { oneCell: 0 }] },
  { ...plain.NO_MARKS, slow: { on: ["corridor", 45] } },
  { ...plain.EVERY_ROUTE, slow: { on: ["room", 8] } },
  { ...plain.MARKS_ON_POP, slow: { on: ["room", 20] } },
  {
    id: "search-for-each-wall",
    message: {
      en: "It slows down with the number of walls, as when the search is run again for each. Search once, over states of a cell and the walls broken so far.",
      ko: "벽이 많을수록 느려집니다. 벽마다 탐색을 다시 하면 이렇게 됩니다. (칸, 지금까지 부순 횟수)를 상태로 삼아 한 번만 탐색하세요.",
    },
    slow: { on: ["pillars", 200], notOn: ["room", 200] },
  },
];

export const WALL_TRAITS: readonly Trait<Maze>[] = [
  plain.ONE_CELL,
  plain.NOT_SQUARE,
  plain.answerIs("-1"),
  {
    id: "several-breaks",
    when: { en: "the best route breaks more than one wall", ko: "벽을 두 개 이상 부숴야 할 때" },
    holds: (maze) => routeOf(maze).broken.length > 1,
  },
  {
    id: "needs-a-break",
    when: { en: "a wall must be broken", ko: "벽을 부숴야 할 때" },
    holds: (maze) => routeOf(maze).broken.length > 0,
  },
  {
    id: "needs-no-break",
    when: { en: "a route exists that breaks no wall", ko: "벽을 부수지 않는 경로가 있을 때" },
    holds: (maze) => cellsToGoal({ ...maze, maxBreaks: 0 }) > 0,
  },
];

export const CELLS_OUTPUT = {
  en: "Print the number of cells, or -1 if there is no route.",
  ko: "칸의 수를 출력합니다. 경로가 없으면 -1을 출력합니다.",
};

export const WALL_BREAKING = {
  solver: "wall-break",
  answer: cellsToGoal,
  plain: plainWallBreak,
  size: { unit: "longer side", least: 1, most: MAX_SIDE },
  work: ({ values, maxBreaks = 1 }) => 4 * (maxBreaks + 1) * values.length,
  board: (maze) => ({
    ...wallBoard(maze),
    layerName: (breaks) => ({ en: `${counted(breaks, "wall")} broken`, ko: `부순 벽 ${breaks}개` }),
  }),
  draw: drawWallBreak,
} satisfies Partial<Exercise<Maze, WallHabits>>;
