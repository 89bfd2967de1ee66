import { defineExercise } from "../engine/exercise";
import { line, number, packedGrid, record, size } from "../input";
import { gridOf, snake, square } from "../shapes";
import { MAX_SIDE, wallShapes } from "../shapes/walls";
import { CELLS_OUTPUT, WALL_BREAKING, WALL_MISTAKES, WALL_TRAITS } from "./walls";

const MAX_BREAKS = 10;

export const wallBreakK = defineExercise({
  ...WALL_BREAKING,
  id: "14442",
  name: "wall-break-k",
  title: { en: "Breaking K walls", ko: "벽 K개 부수기" },
  statement: {
    task: {
      en: "Go from the top left of a map to the bottom right, moving up, down, left or right. On the way you may break up to K walls and pass through them. Find the fewest cells on such a route, counting both ends.",
      ko: "지도의 왼쪽 위에서 오른쪽 아래까지 상하좌우로 이동합니다. 가는 길에 벽을 K개까지 부수고 지나갈 수 있습니다. 시작 칸과 끝 칸을 포함해, 지나는 칸 수의 최솟값을 구하세요.",
    },
    input: {
      en: "The rows N, the columns M, and K. Then N lines of M digits with no spaces: 0 is open and 1 is a wall.",
      ko: "첫 줄에 행의 수 N, 열의 수 M, 그리고 K가 주어집니다. 이어서 N개의 줄에 M개의 숫자가 공백 없이 주어집니다. 0은 빈칸, 1은 벽입니다.",
    },
    output: CELLS_OUTPUT,
  },
  limits: { seconds: 2, megabytes: 512 },
  input: record(
    line(
      size("rows", "N", 1, MAX_SIDE),
      size("cols", "M", 1, MAX_SIDE),
      number("maxBreaks", "K", 1, MAX_BREAKS),
    ),
    packedGrid("01", { corners: 0 }),
  ),
  samples: [
    "6 4 1\n0100\n1110\n1000\n0000\n0111\n0000\n",
    "6 4 2\n0100\n1110\n1000\n0000\n0111\n0000\n",
    "4 4 3\n0111\n1111\n1111\n1110\n",
  ],
  corners: [
    "1 1 1\n0\n",
    "1 3 1\n010\n",
    "1 4 1\n0110\n",
    "1 4 2\n0110\n",
    "1 12 10\n011111111110\n",
    "1 13 10\n0111111111110\n",
  ],
  shapes: {
    ...wallShapes((random, side, shape) => {
      // These tell slow programs apart, so they keep the number of states down.
      if (shape === "pillars" || shape === "winding") return { maxBreaks: 1 };
      const most = Math.min(MAX_BREAKS, Math.ceil(side / 3));
      return { maxBreaks: side > 100 ? MAX_BREAKS : random.int(1, most) };
    }),
    // A route of a third of the cells: more than 16 bits can count.
    long: (_, side) => ({ ...snake(square(side), 2), maxBreaks: 1 }),
    // A detour that breaks nothing, beside short cuts, and then walls that take every break.
    vault(_, side) {
      const maxBreaks = Math.max(1, Math.min(MAX_BREAKS, side - 8));
      const detour = snake({ rows: 5, cols: Math.max(1, side - maxBreaks - 1) }, 1);
      const valueAt = (row: number, col: number): number =>
        col < detour.cols ? detour.values[row * detour.cols + col] : +(row < 4 || col < side - 1);
      return { ...gridOf({ rows: 5, cols: side }, valueAt), maxBreaks };
    },
  },
  // Only the last has eleven states for each of a million cells, which is most of a check's time.
  largest: [
    ["corridor", 1000],
    ["corridor-transposed", 1000],
    ["snake", 300],
    ["sparse", 300],
    ["long", 1000],
    ["sealed", 1000],
  ],
  // A JavaScript queue with an index for its front keeps all eleven million states: 1.3 GB.
  memory: 2048,
  mistakes: [
    ...WALL_MISTAKES,
    {
      id: "too-few-breaks",
      message: {
        en: "It breaks fewer walls than K allows. A wall may be broken whenever fewer than K have been.",
        ko: "벽을 K개까지 부수지 못합니다. 지금까지 부순 벽이 K개보다 적으면 하나를 더 부술 수 있습니다.",
      },
      habits: [{ allows: (most) => most - 1 }, { allows: () => 1 }],
    },
    {
      id: "too-few-layers",
      message: {
        en: "It goes wrong when K is 10, as when an array has 10 layers. The counts from 0 to 10 need 11.",
        ko: "K가 10일 때 틀립니다. 배열의 층이 10개뿐이면 이렇게 됩니다. 부순 횟수 0부터 10까지를 담으려면 11개가 필요합니다.",
      },
      habits: [{ layers: MAX_BREAKS }, { allows: (most) => Math.min(most, MAX_BREAKS - 1) }],
    },
  ],
  traits: [
    ...WALL_TRAITS,
    {
      id: "largest-k",
      when: { en: "K is 10", ko: "K가 10일 때" },
      advice: {
        en: "The counts from 0 to 10 need 11 layers.",
        ko: "부순 횟수 0부터 10까지를 담으려면 층이 11개 필요합니다.",
      },
      holds: ({ maxBreaks }) => maxBreaks === MAX_BREAKS,
    },
  ],
});
