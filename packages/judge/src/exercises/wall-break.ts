import { defineExercise } from "../engine/exercise";
import { line, packedGrid, record, size } from "../input";
import { MAX_SIDE, wallShapes } from "../shapes/walls";
import { CELLS_OUTPUT, WALL_BREAKING, WALL_MISTAKES, WALL_TRAITS } from "./walls";

export const wallBreak = defineExercise({
  ...WALL_BREAKING,
  id: "2206",
  name: "wall-break",
  title: { en: "Breaking one wall", ko: "벽 하나 부수기" },
  statement: {
    task: {
      en: "Go from the top left of a map to the bottom right, moving up, down, left or right. On the way you may break one wall and pass through it. Find the fewest cells on such a route, counting both ends.",
      ko: "지도의 왼쪽 위에서 오른쪽 아래까지 상하좌우로 이동합니다. 가는 길에 벽을 하나까지 부수고 지나갈 수 있습니다. 시작 칸과 끝 칸을 포함해, 지나는 칸 수의 최솟값을 구하세요.",
    },
    input: {
      en: "The rows N and the columns M. Then N lines of M digits with no spaces: 0 is open and 1 is a wall.",
      ko: "첫 줄에 행의 수 N과 열의 수 M이 주어집니다. 이어서 N개의 줄에 M개의 숫자가 공백 없이 주어집니다. 0은 빈칸, 1은 벽입니다.",
    },
    output: CELLS_OUTPUT,
  },
  limits: { seconds: 2, megabytes: 192 },
  input: record(
    line(size("rows", "N", 1, MAX_SIDE), size("cols", "M", 1, MAX_SIDE)),
    packedGrid("01", { corners: 0 }),
  ),
  samples: ["6 4\n0100\n1110\n1000\n0000\n0111\n0000\n", "4 4\n0111\n1111\n1111\n1110\n"],
  corners: ["1 1\n0\n", "1 2\n00\n", "1 3\n010\n", "1 4\n0110\n", "2 2\n01\n10\n"],
  shapes: wallShapes(() => ({})),
  largest: [
    ["corridor", 1000],
    ["corridor-transposed", 1000],
    ["snake", 1000],
    ["sparse", 1000],
    ["sealed", 1000],
  ],
  mistakes: WALL_MISTAKES,
  traits: WALL_TRAITS,
});
