import { defineExercise } from "../engine/exercise";
import { line, packedGrid, record, side } from "../input";
import * as plain from "../plain";
import { drawRegions } from "../report/pictures";
import { square } from "../shapes";
import {
  inOrder,
  MOVE_MISTAKES,
  ORDER_MISTAKES,
  type PatchHabits,
  patchBoard,
  patchesOf,
  patchShapes,
  plainPatches,
  SIZE_MISTAKES,
} from "./patches";

export const housingBlocks = defineExercise({
  id: "2667",
  name: "housing-blocks",
  title: { en: "Blocks of houses", ko: "주택 단지" },
  statement: {
    task: {
      en: "Houses that share a side are in one block. Count the blocks, and the houses in each.",
      ko: "상하좌우로 맞닿은 집들은 하나의 단지입니다. 단지의 수와 각 단지에 속한 집의 수를 구하세요.",
    },
    input: {
      en: "The side N. Then N lines of N digits with no spaces: 1 is a house and 0 is not.",
      ko: "첫 줄에 지도의 한 변 N이 주어집니다. 이어서 N개의 줄에 N개의 숫자가 공백 없이 주어집니다. 1은 집, 0은 빈 땅입니다.",
    },
    output: {
      en: "Print the count of blocks. Then print each block's houses on a line of its own, smallest first.",
      ko: "첫 줄에 단지의 수를 출력합니다. 이어서 각 단지의 집 수를 오름차순으로 한 줄에 하나씩 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 128 },
  input: record(line(side("N", 5, 25)), packedGrid("01")),
  samples: ["7\n0110100\n0110101\n1110101\n0000111\n0100000\n0111110\n0111000\n"],
  corners: [`5\n${"00000\n".repeat(5)}`, `5\n10000\n${"00000\n".repeat(4)}`],
  answer(map) {
    const { count, sizes } = patchesOf(map);
    return [count, ...inOrder(sizes)];
  },
  plain(map, habits: PatchHabits) {
    const sizes = plainPatches(map, habits);
    return [sizes.length, ...inOrder(sizes, habits)];
  },
  size: { unit: "side", least: 5, most: 25, small: 8 },
  shapes: patchShapes((_, size) => square(size)),
  largest: [
    ["scattered", 25],
    ["chequered", 25],
    ["snake", 25],
    ["full", 25],
  ],
  mistakes: [...ORDER_MISTAKES, ...SIZE_MISTAKES, ...MOVE_MISTAKES],
  traits: [
    plain.answerIs("0"),
    {
      id: "many-blocks",
      when: { en: "there are more than 25 blocks", ko: "단지가 25개보다 많을 때" },
      advice: {
        en: "A chequered map has 313, so check the length of the array of sizes.",
        ko: "체스판 모양의 지도에는 단지가 313개 있습니다. 크기를 담는 배열의 길이를 확인하세요.",
      },
      holds: (_, expected) => Number.parseInt(expected, 10) > 25,
    },
  ],
  board: (map) => patchBoard(map, { en: "no house", ko: "집이 없는 곳" }),
  draw: (map) => drawRegions(patchesOf(map)),
});
