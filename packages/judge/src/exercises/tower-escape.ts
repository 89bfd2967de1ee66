import { bfsIndexed } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { cases, type GridSize, line, packedGrid, record, size, valuesOf } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawCases, drawRoute, LEGEND, wallsAt } from "../report/pictures";
import { cube, isCoilWall } from "../shapes";

type Tower = Required<GridSize> & { values: Int32Array };

interface Habits extends plain.SearchHabits, plain.GridHabits {
  countsFromOne?: boolean;
}

const [SOLID, FREE, START, EXIT] = [0, 1, 2, 3];
const MAX_SIDE = 30;

const spell = (minutes?: number): string =>
  minutes === undefined ? "Trapped!" : `Escaped in ${minutes} minute(s).`;

function routeOf(tower: Tower): number[] | undefined {
  const { values } = tower;
  const result = bfsIndexed({
    size: values.length,
    from: [values.indexOf(START)],
    neighbors: (at, visit) =>
      plain.around(tower, at, {}, (cell) => values[cell] !== SOLID && visit(cell), plain.SIX),
    isGoal: (cell) => values[cell] === EXIT,
  });
  return result.status === "found" ? result.path : undefined;
}

const plainEscapes = (towers: readonly Tower[], habits: Habits): string[] =>
  plain.eachCase(towers, habits, (tower, leftovers) => {
    const { values } = tower;
    const isOpen = (cell: number): boolean => values[cell] !== SOLID;
    const { steps } = plain.search(
      {
        from: [values.indexOf(START)],
        next: (at, visit) =>
          plain.around(tower, at, habits, (cell) => isOpen(cell) && visit(cell), plain.SIX),
        isGoal: (cell) => values[cell] === EXIT,
        leftovers,
      },
      habits,
    );
    return spell(steps === undefined ? steps : steps + (habits.countsFromOne ? 1 : 0));
  });

/** Towers with one side as long as asked, and at the limit all three. Their ends may be corners. */
const towers =
  (count: number, density: number, hasFarEnds = false) =>
  (random: Random, side: number): Tower[] =>
    Array.from({ length: count }, () => {
      const other = (): number => (hasFarEnds || side === MAX_SIDE ? side : random.int(1, side));
      const [levels, rows, cols] = random.shuffle([side, other(), other()]);
      const values = valuesOf({ levels, rows, cols }, () =>
        random.chance(density) ? SOLID : FREE,
      );
      const [start, exit] = hasFarEnds
        ? [0, values.length - 1]
        : random.shuffle([...values.keys()]);
      values[start] = START;
      values[exit] = EXIT;
      return { levels, rows, cols, values };
    });

/** One corridor through the whole tower, with the exit on its top level. */
function coil(_: Random, side: number): Tower[] {
  const box = cube(side);
  const values = valuesOf(box, (...at) => (isCoilWall(box, ...at) ? SOLID : FREE));
  values[0] = START;
  values[values.lastIndexOf(FREE)] = EXIT;
  return [{ ...box, values }];
}

export const towerEscape = defineExercise({
  id: "6593",
  name: "tower-escape",
  title: { en: "Out of the tower", ko: "3차원 건물 탈출" },
  statement: {
    task: {
      en: "In a building of cubes, a move north, south, east, west, up or down takes a minute. Find the fewest minutes from S to E. The outer faces are closed.",
      ko: "정육면체 칸으로 이루어진 건물에서 동서남북과 위아래로 한 칸 움직이는 데 1분이 걸립니다. S에서 E까지 가는 가장 짧은 시간을 구하세요. 건물 밖으로는 나갈 수 없습니다.",
    },
    input: {
      en: "Cases until the line 0 0 0. A case begins with the levels L, the rows R and the columns C. Each level is R lines of C characters and then a blank line: # is solid, . is free, S is the start and E the exit.",
      ko: "0 0 0이 나올 때까지 테스트 케이스가 이어집니다. 각 케이스의 첫 줄에는 층수 L, 행의 수 R, 열의 수 C가 주어집니다. 층마다 C개의 문자로 된 R개의 줄과 빈 줄 하나가 주어집니다. #은 막힌 칸, .은 빈칸, S는 출발점, E는 출구입니다.",
    },
    output: {
      en: "Print a line for each case: “Escaped in x minute(s).” with the minutes for x, or “Trapped!”.",
      ko: "케이스마다 한 줄에, x 자리에 시간을 넣은 “Escaped in x minute(s).” 또는 “Trapped!”를 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 128 },
  input: cases(
    record(
      line(
        size("levels", "L", 1, MAX_SIDE),
        size("rows", "R", 1, MAX_SIDE),
        size("cols", "C", 1, MAX_SIDE),
      ),
      packedGrid("#.SE", { once: [START, EXIT], blank: FREE, blankAfterLevel: true }),
    ),
    { until: "0 0 0" },
  ),
  samples: [
    "3 4 5\nS....\n.###.\n.##..\n###.#\n\n#####\n#####\n##.##\n##...\n\n#####\n#####\n#.###\n####E\n\n1 3 3\nS##\n#E#\n###\n\n0 0 0\n",
  ],
  corners: ["1 1 2\nSE\n\n0 0 0\n", "2 1 1\nS\n\nE\n\n0 0 0\n", "1 1 3\nS#E\n\n0 0 0\n"],
  answer: (all) => all.map(routeOf).map((route) => spell(route && route.length - 1)),
  plain: plainEscapes,
  size: { unit: "longest side", least: 2, most: MAX_SIDE, small: 4 },
  shapes: {
    single: towers(1, 0.3),
    several: towers(3, 0.15),
    dense: towers(2, 0.55),
    room: towers(1, 0, true),
    coil,
    many: (random, side) => towers(side, 0.05, true)(random, side),
  },
  largest: [
    ["coil", MAX_SIDE],
    ["room", MAX_SIDE],
    ["dense", MAX_SIDE],
    ["several", MAX_SIDE],
    ["many", MAX_SIDE],
  ],
  mistakes: [
    { ...plain.STATE_KEPT, habits: [{ keeps: "marks" }, { keeps: "queue" }] },
    plain.STAYS_ON_LEVEL,
    { ...plain.MISSING_DIRECTION, habits: plain.SIX.map((move) => ({ lacks: [move] })) },
    { ...plain.DEPTH_FIRST, habits: [{ discipline: "stack" }] },
    plain.NEGATIVE_INDEX,
    plain.ONE_TOO_MANY,
    { ...plain.MARKS_ON_POP, slow: { on: ["room", 8] } },
  ],
  traits: [
    plain.SEVERAL_CASES,
    plain.answerIs("Trapped!"),
    {
      id: "several-levels",
      when: { en: "there is more than one level", ko: "층이 둘 이상일 때" },
      advice: {
        en: "Check that the blank line after each level is read, and not taken for a row.",
        ko: "층마다 뒤에 오는 빈 줄을 행으로 읽지 않고 건너뛰는지 확인하세요.",
      },
      holds: (all) => all.some(({ levels }) => levels > 1),
    },
  ],
  board: (grid) => ({
    grid,
    goal: grid.values.indexOf(EXIT),
    groundAt: wallsAt(grid, SOLID),
    solid: LEGEND.wall[1],
  }),
  draw: (all) =>
    drawCases(all, (tower) =>
      drawRoute(tower, {
        route: routeOf(tower) ?? [],
        ends: [tower.values.indexOf(START), tower.values.indexOf(EXIT)],
        groundAt: wallsAt(tower, SOLID),
      }),
    ),
});
