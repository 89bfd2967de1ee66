// What the two exercises on outrunning a fire share.
import { cellAt, distanceField, gridPath } from "@gridwave/core";
import type { Exercise, Mistake } from "../engine/exercise";
import type { Trait } from "../engine/problem";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawRoute, LEGEND, type Picture, wallsAt } from "../report/pictures";
import { type Cells, gridOf, indicesOf, isBorder, isSnakeWall, sides, square } from "../shapes";
import { found } from "./found";

export interface FireHabits extends plain.SearchHabits, plain.GridHabits {
  /** The habits of the fire's search. The others are the person's. */
  fire?: plain.SearchHabits;
  needsFire?: boolean;
  unreachedBurns?: boolean;
  allowsTie?: boolean;
  dropsLastStep?: boolean;
}

export const [SOLID, FREE, PERSON, FIRE] = [0, 1, 2, 3];
export const MAX_SIDE = 1000;
export const IMPOSSIBLE = "IMPOSSIBLE";

/**
 * The cells of a quickest way out, or none. A fire that cuts a route would also beat the person to
 * its exit, so it is enough to compare their distances there.
 */
function escapeOf(building: Cells): number[] {
  const { cols, values } = building;
  const walls = { ...building, values: values.map((value) => +(value === SOLID)) };
  const [[from], fires] = [PERSON, FIRE].map((value) =>
    plain.cellsWith(building, value).map((cell) => cellAt(cols, cell)),
  );
  const walk = found(distanceField(walls, { from })).distances.values;
  const burn =
    fires.length > 0 ? found(distanceField(walls, { from: fires })).distances.values : undefined;
  const to = [];
  for (let cell = 0; cell < values.length; cell++) {
    const isSafe = !burn || burn[cell] < 0 || walk[cell] < burn[cell];
    if (walk[cell] >= 0 && isSafe && isBorder(building, cell)) to.push(cellAt(cols, cell));
  }
  return to.length > 0 ? indicesOf(building, found(gridPath(walls, { from, to })).path) : [];
}

export const timeToEscape = (building: Cells): number | string =>
  escapeOf(building).length || IMPOSSIBLE;

export function plainEscape(
  building: Cells,
  habits: FireHabits,
  leftovers = plain.noLeftovers(),
): number | string {
  const spread = (at: number, visit: (cell: number) => unknown): void =>
    plain.around(building, at, habits, (cell) => building.values[cell] !== SOLID && visit(cell));
  const fires = plain.cellsWith(building, FIRE);
  if (habits.needsFire && fires.length === 0) plain.crash();
  plain.recording()?.chapter({ en: "the fire spreads", ko: "불이 번지는 과정" });
  const burns = plain.search({ from: fires, next: spread }, habits.fire).depths;
  const isSafe = (cell: number, time: number): boolean =>
    time < (burns.get(cell) ?? (habits.unreachedBurns ? 0 : Infinity)) + (habits.allowsTie ? 1 : 0);
  plain
    .recording()
    ?.chapter(
      { en: "the person runs", ko: "사람이 탈출하는 과정" },
      { groundAt: (cell, usual) => (burns.has(cell) ? [`F${burns.get(cell)}`, "alert"] : usual) },
    );
  const { steps } = plain.search(
    {
      from: [building.values.indexOf(PERSON)],
      next: (at, visit, time) => spread(at, (cell) => isSafe(cell, time + 1) && visit(cell)),
      isGoal: (cell) => isBorder(building, cell),
      leftovers,
    },
    habits,
  );
  return steps === undefined ? IMPOSSIBLE : steps + (habits.dropsLastStep ? 0 : 1);
}

/** The person is in the middle half of the building, where there is something to search. */
const scattered =
  (walls: number, firesFor: (side: number) => number) =>
  (random: Random, side: number): Cells => {
    const building = gridOf(sides(random, side, 1, MAX_SIDE), () =>
      random.chance(walls) ? SOLID : FREE,
    );
    const { rows, cols, values } = building;
    for (let fire = firesFor(side); fire > 0; fire--)
      values[random.int(0, values.length - 1)] = FIRE;
    const middle = (length: number): number => random.int(length >> 2, length - 1 - (length >> 2));
    values[middle(rows) * cols + middle(cols)] = PERSON;
    return building;
  };

/** Walled all round but for a door at the bottom right, with the person at the top left. */
const walled =
  (isSnake: boolean) =>
  (_: Random, side: number): Cells => {
    const inside = square(side - 2);
    const building = gridOf(square(side), (row, col) => {
      const isOuter = Math.min(row, col) === 0 || Math.max(row, col) === side - 1;
      return isOuter || (isSnake && isSnakeWall(inside, row - 1, col - 1)) ? SOLID : FREE;
    });
    if (side > 4) building.values.fill(FIRE, side + 1, side + 2).fill(FREE, -2, -1);
    building.values[side > 4 ? side + 2 : 0] = PERSON;
    return building;
  };

/** An open floor with fires in this share of the first rows, as dense, and the person just ahead. */
const ablaze =
  (share: number) =>
  (random: Random, side: number): Cells => {
    const building = gridOf(square(side), (row) =>
      row < share * side && random.chance(share) ? FIRE : FREE,
    );
    building.values[Math.min(side - 1, Math.ceil(share * side)) * side + (side >> 1)] = PERSON;
    return building;
  };

/** The fire and the person each search the whole building. */
export const escapeWork = ({ values }: Cells): number => 8 * values.length;

export const FIRE_SHAPES = {
  "one-fire": scattered(0.3, () => 1),
  fires: scattered(0.25, (side) => Math.max(3, side >> 1)),
  "no-fire": scattered(0.4, () => 0),
  snake: walled(true),
  room: walled(false),
  front: ablaze(0.3),
  ablaze: ablaze(1),
};

export const FIRE_MISTAKES: readonly Mistake<FireHabits>[] = [
  {
    id: "one-fire-only",
    message: {
      en: "It takes there to be exactly one fire. There may be many, or none: put them all in the queue first.",
      ko: "불이 정확히 하나라고 가정합니다. 불은 여러 개일 수도, 없을 수도 있으니 모두 큐에 넣고 시작하세요.",
    },
    habits: [
      { fire: { starts: "first" } },
      { fire: { starts: "last" } },
      { fire: { starts: "last" }, needsFire: true },
    ],
  },
  { ...plain.STARTS_IN_TURN, habits: [{ fire: { starts: "in-turn" } }] },
  {
    id: "unreached-cells-burn",
    message: {
      en: "It will not enter a cell that the fire never reaches, as when that cell's time is left at 0 or -1. Such a cell is always safe.",
      ko: "불이 끝내 닿지 않는 칸에 들어가지 않습니다. 그 칸의 불 도착 시간이 0이나 -1로 남아 있으면 이렇게 됩니다. 그런 칸은 언제나 안전합니다.",
    },
    habits: [{ unreachedBurns: true }],
  },
  {
    id: "arrives-with-the-fire",
    message: {
      en: "It enters a cell at the same time as the fire. The fire moves first, so the person must get there strictly sooner.",
      ko: "불과 동시에 도착하는 칸에도 들어갑니다. 불이 먼저 번지므로 사람이 더 일찍 도착해야만 합니다.",
    },
    habits: [{ allowsTie: true }],
  },
  {
    id: "starts-on-the-border",
    message: {
      en: "It is wrong when the person starts on the border. One step then gets out, so the answer is 1.",
      ko: "가장자리에서 출발할 때 틀립니다. 한 번만 움직이면 탈출하므로 답은 1입니다.",
    },
    habits: [{ testsGoalOnPush: true }],
  },
  {
    id: "last-step-not-counted",
    message: {
      en: "Its time is one too few. The step off the grid counts too.",
      ko: "시간이 답보다 1 작습니다. 격자 밖으로 나가는 마지막 이동도 세어야 합니다.",
    },
    habits: [{ dropsLastStep: true }],
  },
  plain.MISSING_DIRECTION,
  { ...plain.MARKS_ON_POP, slow: { on: ["room", 22] } },
];

export const FIRE_TRAITS: readonly Trait<Cells | readonly Cells[]>[] = [
  plain.NOT_SQUARE,
  plain.answerIs(IMPOSSIBLE),
  {
    id: "no-fire",
    when: { en: "there is no fire", ko: "불이 없을 때" },
    holds: (question) => [question].flat().some(({ values }) => !values.includes(FIRE)),
  },
];

export const BURNING = {
  limits: { seconds: 1, megabytes: 256 },
  size: { unit: "longer side", least: 1, most: MAX_SIDE },
  largest: [
    ["snake", MAX_SIDE],
    ["ablaze", MAX_SIDE],
    ["front", MAX_SIDE],
    ["room", MAX_SIDE],
  ],
  board: (grid) => ({
    grid,
    groundAt: wallsAt(grid, SOLID),
    solid: LEGEND.wall[1],
    meaning: {
      en: "Each number is a time of arrival. One after F is the fire's.",
      ko: "숫자는 그 칸에 도착하는 시각입니다. F가 붙은 숫자는 불이 도착하는 시각입니다.",
    },
  }),
} satisfies Partial<Exercise<Cells>>;

export const drawEscape = (building: Cells): Picture[] =>
  drawRoute(building, {
    route: escapeOf(building),
    ends: [building.values.indexOf(PERSON), -1],
    groundAt: (cell) =>
      building.values[cell] === FIRE ? ["F", "alert"] : wallsAt(building, SOLID)(cell),
    legend: [["F", { en: "fire", ko: "불" }]],
  });
