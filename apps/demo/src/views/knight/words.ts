import { localised } from "../../state/preferences";
import type { Introduction } from "../../words/en";
import { grouped, many } from "../../words/numbers";
import type { presets } from "./presets";

const introduction: Introduction<keyof typeof presets> = {
  title: "The knight’s journey",
  statement:
    "A knight jumps two squares one way and one square across. How few moves take it from S to G? It may jump over a blocked square, but not land on one.",
  presets: {
    sample: [
      "Chessboard",
      "Each move changes the square’s colour, so odd and even counts alternate.",
    ],
    corner: ["So near", "The next square on the diagonal is four moves from a corner."],
    fence: ["Fence", "A fence two squares thick stops a knight. This one has a thin spot."],
    island: ["Island", "No move reaches the middle of a 3 × 3 board."],
    wide: ["300²", "From far away the wave is an octagon."],
  },
};

const en = {
  introduction,
  moves: (count: number) => many(count, "move"),
  movesMean:
    "The knight cannot get from S to G in fewer. Each number counts the moves to its square.",
  noJumps: "No sequence of moves takes the knight from S to G.",
  cases: "The input’s cases",
  goToCase: "Case",
  onlyCase: (number: number, count: number) =>
    `A link, a saved scene or judge text holds only case ${number}, of ${count}.`,
  dropEdits: "Back to the input’s board",
  caseIs: (number: number, moves: number) => `Case ${number}: ${moves}`,
  caseShown: (number: number, isEdited: boolean) =>
    isEdited
      ? `The board is case ${number} with your edits. The list has the input’s own answers.`
      : `The board is case ${number}.`,
};

const ko: typeof en = {
  introduction: {
    title: "나이트의 여행",
    statement:
      "나이트는 한 방향으로 두 칸, 옆으로 한 칸 뜁니다. S에서 G까지 최소 몇 번 움직여야 할까요? 막힌 칸은 뛰어넘을 수 있지만 그 위에 설 수는 없습니다.",
    presets: {
      sample: ["체스판", "움직일 때마다 칸의 색이 바뀌므로 홀수와 짝수가 번갈아 놓입니다."],
      corner: ["가깝고도 먼 칸", "구석에서는 대각선 바로 옆 칸까지 네 번 움직여야 합니다."],
      fence: [
        "울타리",
        "두께가 두 칸인 울타리는 나이트도 넘지 못합니다. 여기에는 얇은 곳이 하나 있습니다.",
      ],
      island: ["외딴 칸", "3 × 3 판의 가운데에는 어떻게 해도 갈 수 없습니다."],
      wide: ["300²", "멀리서 보면 탐색이 팔각형으로 퍼집니다."],
    },
  },
  moves: (count) => `${grouped(count)}번 이동`,
  movesMean:
    "이보다 적게 움직여서는 S에서 G로 갈 수 없습니다. 각 숫자는 그 칸까지의 이동 횟수입니다.",
  noJumps: "나이트가 어떻게 움직여도 S에서 G로 갈 수 없습니다.",
  cases: "입력의 테스트 케이스",
  goToCase: "케이스",
  onlyCase: (number, count) =>
    `링크, 저장한 장면, 채점 입력에는 케이스 ${count}개 중 ${number}번만 담깁니다.`,
  dropEdits: "원래 입력의 판으로",
  caseIs: (number, moves) => `${number}번: ${moves}`,
  caseShown: (number, isEdited) =>
    isEdited
      ? `판은 ${number}번 케이스를 고친 것입니다. 목록의 답은 원래 입력의 답입니다.`
      : `판은 ${number}번 케이스입니다.`,
};

export const viewWords = localised({ en, ko });
