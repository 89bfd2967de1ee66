import { defineExercise } from "../engine/exercise";
import { line, numberGrid, record, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawRegions } from "../report/pictures";
import { type Cells, gridOf, isBorder, isSnakeWall, sides } from "../shapes";
import type { Wording } from "../wording";
import { heightBoard, heightsAbove, type PatchHabits, patchesOf, plainPatches } from "./patches";

interface Habits extends PatchHabits {
  meltsInPlace?: boolean;
  /** Lets a height fall below 0, and then does not take it for water. */
  goesNegative?: boolean;
  whenGone?: "prints-year" | "goes-on";
  countsFromOne?: boolean;
}

const MAX_SIDE = 300;
const MAX_ICE = 10_000;
const BLOCK_SIDE = Math.sqrt(MAX_ICE);

function melted(sea: Cells, { meltsInPlace, goesNegative }: Habits = {}): Cells {
  const values = sea.values.slice();
  const before = meltsInPlace ? values : sea.values;
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] <= 0) continue;
    for (const way of [-sea.cols, -1, 1, sea.cols]) values[cell] -= +(before[cell + way] === 0);
    if (!goesNegative) values[cell] = Math.max(0, values[cell]);
  }
  return { ...sea, values };
}

/** The first year after which the ice is not in one piece, and the sea then. */
function fateOf(start: Cells): { year: number; sea: Cells; isSplit: boolean } {
  for (let year = 1, sea = melted(start); ; year++, sea = melted(sea)) {
    const { count } = patchesOf(sea);
    if (count !== 1) return { year, sea, isSplit: count > 1 };
  }
}

const titleOf = (year: number): Wording => ({ en: `after year ${year}`, ko: `${year}년 뒤` });

function plainYear(start: Cells, habits: Habits): number {
  let sea = start;
  for (let year = 1; year <= 10 * start.values.length; year++) {
    sea = melted(sea, habits);
    plain.recording()?.chapter(titleOf(year), { groundAt: heightsAbove(sea, 0) });
    const { length } = plainPatches(sea, habits);
    if (length > 1) return year + (habits.countsFromOne ? 1 : 0);
    if (length > 0) continue;
    if (habits.whenGone === "goes-on") break;
    return habits.whenGone ? year : 0;
  }
  return plain.stall();
}

/** The piece of ice that holds cell 1,1, within the border and the limit. */
const berg =
  (heightAt: (random: Random, row: number, col: number, side: number) => number) =>
  (random: Random, side: number): Cells => {
    const sea = gridOf(sides(random, side, 3, MAX_SIDE), (row, col) =>
      heightAt(random, row - 1, col - 1, side),
    );
    let ice = 0;
    sea.values[sea.cols + 1] ||= 1;
    const values = sea.values.map((height, cell) =>
      height === 0 || isBorder(sea, cell) || ++ice > MAX_ICE ? 0 : height,
    );
    const labels = patchesOf({ ...sea, values }).labels.values;
    return { ...sea, values: values.map((height, cell) => (labels[cell] === 0 ? height : 0)) };
  };

export const iceberg = defineExercise({
  id: "2573",
  name: "iceberg",
  title: { en: "A melting iceberg", ko: "녹아내리는 빙산" },
  statement: {
    task: {
      en: "Each year, every ice cell loses 1 of height for each of its four neighbours that was water at the start of the year, down to 0. Ice cells that share a side are in one piece. Find the first year after which there are two or more pieces.",
      ko: "해마다 얼음 칸의 높이는 그해가 시작될 때 상하좌우에 있던 바다 칸의 수만큼 줄어들며, 0보다 낮아지지는 않습니다. 변을 맞댄 얼음 칸은 한 덩어리입니다. 빙산이 처음으로 두 덩어리 이상이 되는 것은 몇 년 뒤인지 구하세요.",
    },
    input: {
      en: "The rows N, then the columns M. Then N lines of M heights, where 0 is water.",
      ko: "첫 줄에 행의 수 N과 열의 수 M이 주어집니다. 이어서 N개의 줄에 M개의 높이가 주어집니다. 0은 바다입니다.",
    },
    output: {
      en: "Print the year, or 0 if the ice melts away without splitting.",
      ko: "걸리는 햇수를 출력합니다. 나뉘지 않고 모두 녹으면 0을 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 256 },
  input: record(
    line(size("rows", "N", 3, MAX_SIDE), size("cols", "M", 3, MAX_SIDE)),
    numberGrid(0, 10),
  )
    .where({ en: "The border is all 0.", ko: "가장자리의 칸은 모두 0입니다." }, (sea) =>
      sea.values.every((height, cell) => height === 0 || !isBorder(sea, cell)),
    )
    .where(
      {
        en: "The ice is one piece of at most 10,000 cells.",
        ko: "얼음은 10,000칸 이하의 한 덩어리입니다.",
      },
      (sea) => {
        const { count, sizes } = patchesOf(sea);
        return count === 1 && sizes[0] <= MAX_ICE;
      },
    ),
  samples: ["5 7\n0 0 0 0 0 0 0\n0 2 4 5 3 0 0\n0 3 0 2 5 2 0\n0 7 6 2 4 0 0\n0 0 0 0 0 0 0\n"],
  corners: ["3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n", "3 3\n0 0 0\n0 1 0\n0 0 0\n"],
  answer(sea) {
    const { year, isSplit } = fateOf(sea);
    return isSplit ? year : 0;
  },
  plain: plainYear,
  size: { unit: "longer side", least: 3, most: MAX_SIDE, small: 7 },
  shapes: {
    rough: berg((random) => random.int(1, 10)),
    holed: berg((random) => (random.chance(0.15) ? 0 : random.int(1, 6))),
    ridged: berg((_, row, col) => (row === 1 || col === 1 ? 1 : 10)),
    snake: berg(
      (_, row, col, side) => 10 * +!isSnakeWall({ rows: side, cols: side - 2 }, row, col),
    ),
    block: berg((_, row, col) => 10 * +(Math.max(row, col) < BLOCK_SIDE)),
    // The crack is at the heart of the block, so it splits only in its last years.
    cracked: berg((_, row, col, side) => {
      const middle = Math.min(BLOCK_SIDE, side - 2) >> 1;
      if (Math.max(row, col) >= BLOCK_SIDE) return 0;
      return col === middle && Math.abs(row - middle) < 5 ? 1 : 10;
    }),
  },
  largest: [
    ["holed", MAX_SIDE],
    ["snake", MAX_SIDE],
    ["block", 50],
    ["cracked", MAX_SIDE],
  ],
  // A block lasts about four years for each cell of its side, with a scan and a search in each.
  work: ({ rows, cols, values }) =>
    4 * Math.min(rows, cols, BLOCK_SIDE) * (values.length + 4 * Math.min(values.length, MAX_ICE)),
  mistakes: [
    {
      id: "melts-in-place",
      message: {
        en: "A cell that becomes water this year melts its neighbours in the same year. Work out every loss first, then subtract them all.",
        ko: "올해 바다가 된 칸이 같은 해에 이웃을 또 녹입니다. 녹을 양을 먼저 모두 구한 뒤 한꺼번에 빼세요.",
      },
      habits: [{ meltsInPlace: true }],
    },
    {
      id: "heights-below-zero",
      message: {
        en: "A height falls below 0, and is then not counted as water. Stop it at 0.",
        ko: "높이가 음수가 된 칸을 바다로 세지 않습니다. 0 아래로는 내려가지 않게 하세요.",
      },
      habits: [{ goesNegative: true }],
    },
    {
      id: "year-when-gone",
      message: {
        en: "It prints a year when the ice melts away in one piece. The answer is then 0.",
        ko: "빙산이 나뉘지 않고 모두 녹았을 때도 햇수를 출력합니다. 이때의 답은 0입니다.",
      },
      habits: [{ whenGone: "prints-year" }],
    },
    plain.ONE_TOO_MANY,
    plain.DIAGONAL_MOVES,
    {
      id: "never-ends-when-gone",
      message: {
        en: "It never ends when the ice melts away in one piece. Stop and print 0 once there is no piece left.",
        ko: "빙산이 나뉘지 않고 모두 녹으면 끝나지 않습니다. 덩어리가 하나도 남지 않으면 0을 출력하고 멈추세요.",
      },
      habits: [{ whenGone: "goes-on" }],
      slow: { on: ["block", 3], notOn: ["ridged", 12] },
    },
    {
      id: "copies-grid-each-year",
      message: {
        en: "It uses deepcopy, which is slow on a whole grid, and the ice can last hundreds of years. Keep a list of the ice cells and their losses.",
        ko: "deepcopy로 격자 전체를 복사하면 느린데, 빙산은 수백 년을 버틸 수 있습니다. 얼음 칸과 녹을 양만 리스트로 관리하세요.",
      },
      slow: { clue: /\bdeepcopy\(/ },
    },
  ],
  traits: [plain.answerIs("0"), plain.NOT_SQUARE],
  board: heightBoard,
  draw(start) {
    const { year, sea } = fateOf(start);
    return drawRegions(patchesOf(sea), titleOf(year));
  },
});
