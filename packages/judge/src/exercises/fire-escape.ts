import { defineExercise } from "../engine/exercise";
import { line, packedGrid, record, size } from "../input";
import {
  BURNING,
  drawEscape,
  escapeWork,
  FIRE_MISTAKES,
  FIRE_SHAPES,
  FIRE_TRAITS,
  FREE,
  IMPOSSIBLE,
  MAX_SIDE,
  PERSON,
  plainEscape,
  timeToEscape,
} from "./fire";

export const fireEscape = defineExercise({
  ...BURNING,
  id: "4179",
  name: "fire-escape",
  title: { en: "Out of the fire", ko: "불길 속 탈출" },
  statement: {
    task: {
      en: "Each minute, fire spreads one cell up, down, left and right, and then the person takes one such step. Walls stop both, and the person cannot step into fire. Find the fewest minutes to step off the grid from a border cell.",
      ko: "1분마다 불이 먼저 상하좌우로 한 칸씩 번지고, 그다음 사람이 상하좌우로 한 칸 움직입니다. 둘 다 벽은 지날 수 없고, 사람은 불이 붙은 칸으로 갈 수 없습니다. 가장자리 칸에서 격자 밖으로 나가기까지 걸리는 가장 짧은 시간을 구하세요.",
    },
    input: {
      en: "The rows R, then the columns C. Then R lines of C characters: # is a wall, . is free, J is the person and F is fire. There may be any number of fires, or none.",
      ko: "첫 줄에 행의 수 R과 열의 수 C가 주어집니다. 이어서 R개의 줄에 C개의 문자가 주어집니다. #은 벽, .은 빈칸, J는 사람, F는 불입니다. 불은 여러 개일 수도, 없을 수도 있습니다.",
    },
    output: {
      en: `Print the minutes, with the step off the grid, or ${IMPOSSIBLE}.`,
      ko: `밖으로 나가는 이동을 포함한 시간을 출력합니다. 탈출할 수 없으면 ${IMPOSSIBLE}을 출력합니다.`,
    },
  },
  input: record(
    line(size("rows", "R", 1, MAX_SIDE), size("cols", "C", 1, MAX_SIDE)),
    packedGrid("#.JF", { once: [PERSON], blank: FREE }),
  ),
  samples: ["4 4\n####\n#JF#\n#..#\n#..#\n"],
  corners: ["1 1\nJ\n", "1 2\nJF\n", "3 3\n###\n#J#\n###\n"],
  answer: timeToEscape,
  plain: plainEscape,
  shapes: FIRE_SHAPES,
  work: escapeWork,
  mistakes: FIRE_MISTAKES,
  traits: FIRE_TRAITS,
  draw: drawEscape,
});
