import { type Regions, regions } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { wordsOf } from "../engine/model";
import { line, packedGrid, record, side } from "../input";
import * as plain from "../plain";
import { drawRegions } from "../report/pictures";
import { type Cells, gridOf, isSnakeWall, square } from "../shapes";
import { found } from "./found";
import { MOVE_MISTAKES, type PatchHabits } from "./patches";

interface Habits extends PatchHabits {
  /** The one colour from which it crosses to the other. */
  joinsOnlyFrom?: number;
  reusesMarks?: boolean;
  swapsCounts?: boolean;
}

const [RED, GREEN, BLUE] = [0, 1, 2];

const TITLES = [
  { en: "three colours", ko: "세 가지 색" },
  { en: "red and green as one", ko: "빨강과 초록을 같은 색으로" },
];

const bothViews = (picture: Cells): Regions[] =>
  [picture.values, picture.values.map((colour) => (colour === GREEN ? RED : colour))].map(
    (values) => found(regions({ ...picture, values }, { by: "value" })),
  );

function plainCounts(picture: Cells, habits: Habits): string {
  const { values } = picture;
  const isBlurred = (from: number, to: number): boolean =>
    from !== BLUE && to !== BLUE && from === (habits.joinsOnlyFrom ?? from);
  const kept = plain.noLeftovers();
  const counts = [false, true].map((isBlind) => {
    plain.recording()?.chapter(TITLES[+isBlind]);
    const joins = (from: number, to: number): boolean =>
      from === to || (isBlind && isBlurred(from, to));
    const next = (at: number, visit: (cell: number) => void): void =>
      plain.around(picture, at, habits, (cell) => joins(values[at], values[cell]) && visit(cell));
    const field = { count: values.length, belongs: () => true, next };
    return plain.floods(field, habits, habits.reusesMarks ? kept : undefined).length;
  });
  return (habits.swapsCounts ? counts.reverse() : counts).join(" ");
}

export const colourBlind = defineExercise({
  id: "10026",
  name: "colour-blind",
  title: { en: "Red and green", ko: "빨강과 초록을 구별하지 못하면" },
  statement: {
    task: {
      en: "Cells of one colour that share a side are in one region. Count the regions twice: as they are, and with red and green taken as one colour.",
      ko: "색이 같고 변을 맞댄 칸들은 하나의 구역입니다. 세 가지 색을 구별할 때와 빨강과 초록을 같은 색으로 볼 때, 구역의 수를 각각 구하세요.",
    },
    input: {
      en: "The side N. Then N lines of N letters with no spaces: R, G or B.",
      ko: "첫 줄에 한 변의 길이 N이 주어집니다. 이어서 N개의 줄에 R, G, B 중 하나인 문자 N개가 공백 없이 주어집니다.",
    },
    output: {
      en: "Print the two counts in that order, with a space between them.",
      ko: "두 구역의 수를 차례로 공백으로 구분해 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 128 },
  input: record(line(side("N", 1, 100)), packedGrid("RGB")),
  samples: ["5\nRRRBB\nGGBBB\nBBBRR\nBBRRR\nRRRRR\n"],
  corners: ["1\nR\n", "1\nB\n", "2\nRG\nGR\n"],
  answer: (picture) =>
    bothViews(picture)
      .map(({ count }) => count)
      .join(" "),
  plain: plainCounts,
  // The two counts may stand on one line or on two.
  checker(_, output, expected) {
    if (output.trim().split(/\s+/).join(" ") === expected) return undefined;
    const printed = wordsOf(output).slice(0, 4).join(" ") || "…";
    return {
      en: `Expected just the counts ${expected}, found ${printed}.`,
      ko: `출력해야 할 값: ${expected}, 출력한 값: ${printed}`,
    };
  },
  size: { unit: "side", least: 1, most: 100 },
  shapes: {
    mixed: (random, size) => gridOf(square(size), () => random.int(RED, BLUE)),
    "no-blue": (random, size) => gridOf(square(size), () => random.int(RED, GREEN)),
    "much-blue": (random, size) => gridOf(square(size), () => Math.min(BLUE, random.int(0, 4))),
    snake: (random, size) =>
      gridOf(square(size), (row, col) =>
        isSnakeWall(square(size), row, col) ? BLUE : random.int(RED, GREEN),
      ),
    chequered: (_, size) => gridOf(square(size), (row, col) => (row + col) % 2),
    // Every cell is a region of its own, in both views.
    "blue-chequered": (random, size) =>
      gridOf(square(size), (row, col) => ((row + col) % 2 ? BLUE : random.int(RED, GREEN))),
    plain: (_, size) => gridOf(square(size), () => GREEN),
  },
  largest: [
    ["mixed", 100],
    ["chequered", 100],
    ["blue-chequered", 100],
    ["plain", 100],
  ],
  mistakes: [
    {
      id: "joins-one-way",
      message: {
        en: "It steps from red to green but not from green to red, or the other way about. Repaint every G as R, then count again.",
        ko: "빨강에서 초록으로는 가면서 초록에서 빨강으로는 가지 않거나, 그 반대입니다. G를 모두 R로 바꾼 뒤 다시 세세요.",
      },
      habits: [{ joinsOnlyFrom: RED }, { joinsOnlyFrom: GREEN }],
    },
    {
      id: "marks-kept-between-searches",
      message: {
        en: "Its second count is 0: the first has left every cell marked, or erased. Start the second with new marks and the whole picture.",
        ko: "두 번째 개수가 0입니다. 첫 번째 탐색이 모든 칸을 방문 처리했거나 지웠기 때문입니다. 방문 배열과 그림을 새로 준비한 뒤 두 번째 탐색을 하세요.",
      },
      habits: [{ reusesMarks: true }],
    },
    {
      id: "counts-swapped",
      message: {
        en: "It prints the two counts the wrong way round. The count with three colours comes first.",
        ko: "두 개수를 거꾸로 출력합니다. 세 가지 색을 구별할 때의 개수가 먼저입니다.",
      },
      habits: [{ swapsCounts: true }],
    },
    ...MOVE_MISTAKES,
    { ...plain.MARKS_ON_POP, slow: { on: ["plain", 20] } },
  ],

  board: (grid) => ({ grid, groundAt: (cell) => ["RGB"[grid.values[cell]], "faint"] }),
  draw: (picture) => bothViews(picture).flatMap((view, at) => drawRegions(view, TITLES[at])),
});
