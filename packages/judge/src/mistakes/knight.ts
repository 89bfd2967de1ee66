import { cellAt } from "@gridwave/core";
import { endsOf } from "@gridwave/core/checks";
import type { Questions } from "@gridwave/formats/problems";
import type { Mistake } from "../exercise";
import {
  cellsAround,
  DEPTH_FIRST,
  type Discipline,
  explore,
  type Offset,
  SHARED,
} from "./searches";

type Boards = Questions["knight"];
type Model = Mistake<Boards>["models"][number];

export const JUMPS: readonly Offset[] = [
  [-2, 1],
  [-1, 2],
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
];

/** The usual ways to list the moves: round the clock from any of them, or sorted, either way. */
const JUMP_ORDERS = [
  ...JUMPS.map((_, at) => [...JUMPS.slice(at), ...JUMPS.slice(0, at)]),
  JUMPS.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
  JUMPS.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]),
].flatMap((order) => [order, order.toReversed()]);

/** What programs print when their search runs dry. */
const GIVING_UP = [-1, 0];

function movesOn(
  board: Boards[number],
  jumps: readonly Offset[],
  discipline?: Discipline,
): number | undefined {
  const [start, goal] = endsOf(board, board);
  return explore(start, (square) => cellsAround(board, square, jumps), discipline).get(goal);
}

/** A search whose visited marks, or whose queue, outlive each board. */
function keepingState(
  boards: Boards,
  jumps: readonly Offset[],
  kept: "marks" | "queue",
  stopsEarly: boolean,
): (number | undefined)[] {
  const marks = new Set<string>();
  let queue: (readonly [row: number, col: number, moves: number])[] = [];
  return boards.map((board) => {
    const [from, to] = endsOf(board, board).map((square) => cellAt(board.cols, square));
    if (kept === "marks") queue = [];
    else marks.clear();
    queue.push([from.row, from.col, 0]);
    marks.add(`${from.row},${from.col}`);
    let answer: number | undefined;
    while (queue.length > 0) {
      const [row, col, moves] = queue.shift() as (typeof queue)[number];
      if (row === to.row && col === to.col) answer ??= moves;
      if (stopsEarly && answer !== undefined) break;
      for (const next of jumps.map(([down, across]) => [row + down, col + across])) {
        if (next.some((index) => index < 0 || index >= board.rows) || marks.has(`${next}`))
          continue;
        marks.add(`${next}`);
        queue.push([next[0], next[1], moves + 1]);
      }
    }
    return answer;
  });
}

export const knightMistakes: Mistake<Boards>[] = [
  {
    ...SHARED.goalOnPush,
    // Either it gives up, or it jumps away and back.
    models: [-1, 2].map(
      (printed): Model =>
        (boards) =>
          boards.map((board) => movesOn(board, JUMPS) || printed),
    ),
  },
  {
    id: "missing-knight-move",
    message: {
      en: "One of the knight's eight moves is missing. Check the two offset lists for a pair that is there twice.",
      ko: "나이트의 여덟 가지 이동 중 하나가 빠졌습니다. 두 방향 배열에 같은 쌍이 두 번 들어 있지 않은지 확인하세요.",
    },
    models: JUMPS.flatMap((_, missing) =>
      GIVING_UP.map(
        (printed): Model =>
          (boards) =>
            boards.map((board) => movesOn(board, JUMPS.toSpliced(missing, 1)) ?? printed),
      ),
    ),
  },
  {
    id: "state-kept-between-boards",
    message: {
      en: "The visited array or the queue is left over from the board before. Clear both for each case.",
      ko: "이전 테스트 케이스의 방문 배열이나 큐가 남아 있습니다. 케이스마다 둘 다 비우세요.",
    },
    models: JUMP_ORDERS.flatMap((jumps) =>
      GIVING_UP.flatMap((printed) =>
        (
          [
            ["marks", true],
            ["marks", false],
            ["queue", true],
          ] as const
        ).map(
          ([kept, stopsEarly]): Model =>
            (boards) =>
              keepingState(boards, jumps, kept, stopsEarly).map((moves) => moves ?? printed),
        ),
      ),
    ),
  },
  {
    ...SHARED.depthFirst,
    models: JUMP_ORDERS.flatMap((jumps) =>
      DEPTH_FIRST.map(
        (discipline): Model =>
          (boards) =>
            boards.map((board) => movesOn(board, jumps, discipline) ?? -1),
      ),
    ),
  },
];
