import type { Questions } from "@gridwave/formats/problems";
import type { Mistake } from "../exercise";
import {
  cellsAround,
  DEPTH_FIRST,
  DIRECTION_ORDERS,
  type Discipline,
  explore,
  type Offset,
  RIGHT_AND_DOWN,
  SHARED,
} from "./searches";

type Question = Questions["wall-break"];

interface Habits {
  offsets?: readonly Offset[];
  discipline?: Discipline;
  /** Marks a cell as seen whatever the count of breaks. */
  sharesMarks?: boolean;
  /** Counts breaks once for the whole search. */
  sharesBreaks?: boolean;
}

/** The cells that a search with these habits counts to the goal. A state is `breaks × cells + cell`. */
function cellsToGoal({ grid, maxBreaks = 1 }: Question, habits: Habits = {}): number {
  const { offsets = DIRECTION_ORDERS[0], discipline, sharesMarks, sharesBreaks } = habits;
  const cells = grid.values.length;
  const marked = new Set([0]);
  let spent = 0;
  const next = (state: number): number[] =>
    cellsAround(grid, state % cells, offsets).flatMap((cell) => {
      const breaks = (sharesBreaks ? spent : Math.floor(state / cells)) + grid.values[cell];
      if (breaks > maxBreaks || (sharesMarks && marked.has(cell))) return [];
      marked.add(cell);
      spent = breaks;
      return [breaks * cells + cell];
    });
  for (const [state, steps] of explore(0, next, discipline))
    if (state % cells === cells - 1) return steps + 1;
  return -1;
}

const inEveryOrder = (habits: Habits): Mistake<Question>["models"] =>
  DIRECTION_ORDERS.map((offsets) => (question) => cellsToGoal(question, { ...habits, offsets }));

export const wallBreakMistakes: Mistake<Question>[] = [
  {
    ...SHARED.goalOnPush,
    models: [-1, 0].map(
      (printed) => (question) =>
        question.grid.values.length === 1 ? printed : cellsToGoal(question),
    ),
  },
  {
    id: "steps-for-cells",
    message: {
      en: "It counts steps, but the answer counts cells, the start included. Begin the count at 1.",
      ko: "이동 횟수를 세고 있지만, 답은 시작 칸을 포함한 칸의 수입니다. 1부터 세세요.",
    },
    models: [(question) => Math.max(-1, cellsToGoal(question) - 1)],
  },
  {
    ...SHARED.onlyForward,
    models: [(question) => cellsToGoal(question, { offsets: RIGHT_AND_DOWN })],
  },
  {
    id: "one-visited-array",
    message: {
      en: "It has one visited array for all counts of walls broken. A route that has spent its break then shuts out a later one that still has it. Mark visited[row][col][broken].",
      ko: "벽을 부순 횟수와 상관없이 방문 배열을 하나만 씁니다. 벽을 이미 부순 경로가 먼저 도착하면, 아직 부수지 않은 경로가 막힙니다. visited[행][열][부순 횟수]로 표시하세요.",
    },
    models: inEveryOrder({ sharesMarks: true }),
  },
  {
    id: "global-break-flag",
    message: {
      en: "It keeps one record of walls broken for the whole search, so the first wall met uses up the break of every route. Keep the count in each queue entry.",
      ko: "벽을 부쉈는지를 탐색 전체에서 변수 하나로 기록해서, 처음 만난 벽에 모든 경로의 기회가 사라집니다. 부순 횟수를 큐의 원소마다 따로 저장하세요.",
    },
    models: [true, false].flatMap((sharesMarks) =>
      inEveryOrder({ sharesBreaks: true, sharesMarks }),
    ),
  },
  {
    ...SHARED.depthFirst,
    models: DEPTH_FIRST.flatMap((discipline) => inEveryOrder({ discipline })),
  },
];
