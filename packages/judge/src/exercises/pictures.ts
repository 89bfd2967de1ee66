import { defineExercise } from "../engine/exercise";
import { line, numberGrid, record, size } from "../input";
import * as plain from "../plain";
import { drawRegions } from "../report/pictures";
import { type Cells, sides } from "../shapes";
import {
  MOVE_MISTAKES,
  type PatchHabits,
  patchBoard,
  patchesOf,
  patchShapes,
  plainPatches,
  SIZE_MISTAKES,
} from "./patches";

interface Habits extends PatchHabits {
  /** What it gives as the largest of no areas. */
  largestOfNone?: "crash" | "-1" | "1" | "-Infinity";
}

const MAX_SIDE = 500;

const largest = (areas: readonly number[]): number => areas.reduce((a, b) => Math.max(a, b), 0);

function plainPictures(sheet: Cells, habits: Habits): (number | string)[] {
  const areas = plainPatches(plain.asRead(sheet, habits), habits);
  if (areas.length > 0 || !habits.largestOfNone) return [areas.length, largest(areas)];
  return habits.largestOfNone === "crash" ? plain.crash() : [0, habits.largestOfNone];
}

export const pictures = defineExercise({
  id: "1926",
  name: "pictures",
  title: { en: "Pictures on a sheet", ko: "도화지 위의 그림" },
  statement: {
    task: {
      en: "Painted cells that share a side are in one picture, whose area is its number of cells. Count the pictures, and find the largest area.",
      ko: "변을 맞댄 색칠된 칸들은 하나의 그림이고, 그림의 넓이는 그 칸의 수입니다. 그림의 개수와 가장 넓은 그림의 넓이를 구하세요.",
    },
    input: {
      en: "The rows n, then the columns m. Then n lines of m numbers: 1 is painted and 0 is not.",
      ko: "첫 줄에 행의 수 n과 열의 수 m이 주어집니다. 이어서 n개의 줄에 m개의 수가 주어집니다. 1은 색칠된 칸, 0은 빈칸입니다.",
    },
    output: {
      en: "Print the count on the first line and the largest area on the second. With no picture, both are 0.",
      ko: "첫 줄에 그림의 개수를, 둘째 줄에 가장 넓은 그림의 넓이를 출력합니다. 그림이 없으면 둘 다 0입니다.",
    },
  },
  limits: { seconds: 2, megabytes: 128 },
  input: record(
    line(size("rows", "n", 1, MAX_SIDE), size("cols", "m", 1, MAX_SIDE)),
    numberGrid(0, 1),
  ),
  samples: ["6 5\n1 1 0 1 1\n0 1 1 0 0\n0 0 0 0 0\n1 0 1 1 1\n0 0 1 1 1\n0 0 1 1 1\n"],
  corners: ["1 1\n0\n", "1 1\n1\n", "1 3\n1 0 1\n"],
  answer(sheet) {
    const { count, sizes } = patchesOf(sheet);
    return [count, largest(sizes)];
  },
  plain: plainPictures,
  size: { unit: "longer side", least: 1, most: MAX_SIDE },
  shapes: patchShapes((random, side) => sides(random, side, 1, MAX_SIDE)),
  largest: [
    ["scattered", MAX_SIDE],
    ["chequered", MAX_SIDE],
    ["full", MAX_SIDE],
  ],
  mistakes: [
    {
      id: "no-picture",
      message: {
        en: "It fails when there is no picture, as when it takes the maximum of an empty list. Start the largest area at 0.",
        ko: "그림이 하나도 없을 때 틀립니다. 빈 리스트의 최댓값을 구하면 이렇게 됩니다. 가장 큰 넓이를 0으로 초기화하세요.",
      },
      habits: (["crash", "-1", "1", "-Infinity"] as const).map((largestOfNone) => ({
        largestOfNone,
      })),
    },
    ...SIZE_MISTAKES,
    plain.SIZES_SWAPPED,
    ...MOVE_MISTAKES,
  ],
  traits: [plain.NOT_SQUARE, plain.answerIs("0")],
  board: (sheet) => patchBoard(sheet, { en: "blank", ko: "빈칸" }),
  draw: (sheet) => drawRegions(patchesOf(sheet)),
});
