// Mistakes that more than one exercise invites. A hint says what the program was seen to do, and
// offers a cause as a thing to check wherever several causes would look alike.
import type { Mistake } from "../engine/exercise";
import type { CostHabits } from "./cheapest";
import type { FloodHabits } from "./floods";
import type { GraphHabits } from "./graph";
import { EIGHT, FOUR, type GridHabits, inEveryOrder, LEFT, UP } from "./grid";
import type { RangeHabits } from "./ranges";
import type { SearchHabits } from "./search";
import { failsAfterFirstCase } from "./signs";

/** The ways of writing DFS for a shortest route. Their outputs depend on the order of moves. */
export const DEPTH_FIRST_WAYS: readonly SearchHabits[] = [
  { discipline: "stack" },
  { discipline: "recursion" },
  { discipline: "recursion", keepsBest: true },
];

export const DEPTH_FIRST: Mistake<SearchHabits & GridHabits> = {
  id: "dfs-for-bfs",
  message: {
    en: "It searches depth first, so the first route that it finds need not be the shortest. Take states from the front of a queue.",
    ko: "깊이 우선으로 탐색해서, 처음 찾은 경로가 최단 경로라는 보장이 없습니다. 큐의 앞에서 꺼내는 BFS를 쓰세요.",
  },
  habits: inEveryOrder(DEPTH_FIRST_WAYS),
};

export const GOAL_ON_PUSH: Mistake<SearchHabits> = {
  id: "goal-tested-on-push",
  message: {
    en: "It misses a start that is already the goal. That happens when the goal is tested only as a neighbour is pushed. Test it when you pop.",
    ko: "출발점이 곧 도착점인 경우를 놓칩니다. 이웃을 큐에 넣을 때만 도착 여부를 확인하면 이렇게 됩니다. 큐에서 꺼낼 때 확인하세요.",
  },
  habits: [{ testsGoalOnPush: true }],
};

export const START_UNMARKED: Mistake<FloodHabits> = {
  id: "start-not-marked",
  message: {
    en: "It does not mark the start as visited, so a neighbour leads back to it. Mark the start when you first push it.",
    ko: "시작점을 방문 표시하지 않아서, 이웃에서 시작점으로 되돌아옵니다. 시작점을 큐에 넣을 때 함께 표시하세요.",
  },
  habits: [{ leavesStartUnmarked: true }],
};

export const ONE_START: Mistake<SearchHabits> = {
  id: "one-start-only",
  message: {
    en: "It searches from only one of several starts. Put them all in the queue before the search begins.",
    ko: "시작점이 여러 개인데 하나에서만 탐색합니다. 탐색을 시작하기 전에 모두 큐에 넣으세요.",
  },
  habits: [{ starts: "first" }, { starts: "last" }],
};

export const STARTS_IN_TURN: Mistake<SearchHabits> = {
  id: "starts-in-turn",
  message: {
    en: "It finishes the search from one start before it begins the next, but they all spread at the same time. Put them all in one queue first.",
    ko: "시작점 하나의 탐색을 끝낸 뒤 다음 시작점으로 넘어가지만, 실제로는 모두 동시에 퍼집니다. 먼저 시작점을 모두 한 큐에 넣으세요.",
  },
  habits: [{ starts: "in-turn" }],
};

export const ONLY_FORWARD: Mistake<GridHabits> = {
  id: "only-right-and-down",
  message: {
    en: "It moves only right and down. The way may have to go up or left too.",
    ko: "오른쪽과 아래로만 움직입니다. 위나 왼쪽으로 돌아가야 할 수도 있습니다.",
  },
  habits: [{ lacks: [LEFT, UP] }],
};

export const MISSING_DIRECTION: Mistake<GridHabits> = {
  id: "missing-direction",
  message: {
    en: "It never moves in one of the directions. Check the offset lists for a pair that is there twice, and that the loop covers them all.",
    ko: "한 방향으로는 전혀 움직이지 않습니다. 방향 배열에 같은 쌍이 두 번 들어 있지 않은지, 반복문이 모든 방향을 도는지 확인하세요.",
  },
  habits: FOUR.map((move) => ({ lacks: [move] })),
};

export const DIAGONAL_MOVES: Mistake<GridHabits> = {
  id: "diagonal-moves",
  message: {
    en: "It moves diagonally too. Only cells that share a side are neighbours.",
    ko: "대각선으로도 움직입니다. 변을 맞댄 칸끼리만 이웃입니다.",
  },
  habits: [{ moves: EIGHT }],
};

export const EDGE_SHUT_OUT: Mistake<GridHabits> = {
  id: "range-off-by-one",
  message: {
    en: "Its test of the range is off by one at an edge. The test for an index is 0 <= index < size.",
    ko: "가장자리에서 범위 검사가 한 칸 어긋나 있습니다. 올바른 조건은 0 <= 인덱스 < 크기입니다.",
  },
  habits: [{ edge: "no-first" }, { edge: "no-last" }],
};

export const NEGATIVE_INDEX: Mistake<GridHabits> = {
  id: "negative-index",
  message: {
    en: "It steps off the top or left edge and comes back on the other side, as a negative index does in Python. Test 0 <= index too.",
    ko: "위쪽이나 왼쪽 가장자리를 넘어가 반대편으로 나옵니다. 파이썬의 음수 인덱스가 이렇게 동작합니다. 0 <= 인덱스도 검사하세요.",
  },
  habits: [{ edge: "wraps" }],
  isPossible: ({ language = "python" }) => language === "python",
};

export const SIZES_SWAPPED: Mistake<GridHabits> = {
  id: "sizes-swapped",
  message: {
    en: "It takes the rows for the columns. Check which size the input gives first.",
    ko: "행과 열을 바꿔서 읽습니다. 입력에서 어느 크기가 먼저 주어지는지 확인하세요.",
  },
  habits: [{ swapsSizes: true }],
};

export const STATE_KEPT: Mistake<GridHabits> = {
  id: "state-kept-between-cases",
  message: {
    en: "Something is left over from the case before. Clear the map, the visited marks, the queue and any count for each case.",
    ko: "이전 테스트 케이스의 값이 남아 있습니다. 케이스마다 지도, 방문 배열, 큐, 개수를 모두 초기화하세요.",
  },
  habits: [{ keeps: "marks" }],
  signs: failsAfterFirstCase,
};

export const STEPS_FOR_CELLS: Mistake<{ countsSteps?: boolean }> = {
  id: "steps-for-cells",
  message: {
    en: "It counts steps, but the answer counts cells, the start included. Begin the count at 1.",
    ko: "이동 횟수를 세고 있지만, 답은 시작 칸을 포함한 칸의 수입니다. 1부터 세세요.",
  },
  habits: [{ countsSteps: true }],
};

export const ONE_TOO_MANY: Mistake<{ countsFromOne?: boolean }> = {
  id: "counts-from-one",
  message: {
    en: "Its count is one too many, as when the start is counted as 1. The start is 0.",
    ko: "정답보다 1 크게 셉니다. 시작점을 1로 세면 이렇게 됩니다. 시작점은 0입니다.",
  },
  habits: [{ countsFromOne: true }],
};

export const ONE_WAY_EDGES: Mistake<GraphHabits> = {
  id: "one-way-edges",
  message: {
    en: "It stores an edge u v only from u to v. The graph is undirected, so store v to u as well.",
    ko: "간선 u v를 u에서 v 방향으로만 저장합니다. 무방향 그래프이므로 v에서 u 방향도 저장하세요.",
  },
  habits: [{ isOneWay: true }],
};

export const SHARED_LIST: Mistake<GraphHabits> = {
  id: "shared-lists",
  message: {
    en: "Every vertex has the same list of neighbours, as [[]] * n or fill([]) makes. Make a new list for each.",
    ko: "모든 정점이 인접 리스트 하나를 함께 씁니다. [[]] * n이나 fill([])로 만들면 이렇게 됩니다. 정점마다 새 리스트를 만드세요.",
  },
  habits: [{ sharesList: true }],
  isPossible: ({ language }) => language !== "cpp" && language !== "rust",
};

export const UNSORTED_NEIGHBOURS: Mistake<GraphHabits> = {
  id: "neighbours-not-sorted",
  message: {
    en: "It does not try a vertex's neighbours smallest first. Sort each list, in rising order, once all the edges are read.",
    ko: "이웃한 정점을 번호가 작은 것부터 방문하지 않습니다. 간선을 모두 읽은 뒤 각 인접 리스트를 오름차순으로 정렬하세요.",
  },
  habits: [{ sorting: "none" }, { sorting: "down" }],
};

export const SORTED_AS_TEXT: Mistake<GraphHabits> = {
  id: "sorted-as-text",
  message: {
    en: "It sorts numbers as text, so 10 comes before 2. In JavaScript, use sort((a, b) => a - b).",
    ko: "수를 문자열처럼 정렬해서 10이 2보다 앞에 옵니다. 자바스크립트에서는 sort((a, b) => a - b)를 쓰세요.",
  },
  habits: [{ sorting: "text" }],
};

export const STARTS_AT_ONE: Mistake<GraphHabits> = {
  id: "starts-at-one",
  message: {
    en: "It always starts from vertex 1. The input says where to start.",
    ko: "항상 1번 정점에서 시작합니다. 시작 정점은 입력으로 주어집니다.",
  },
  habits: [{ startsAtOne: true }],
};

export const FIRST_ARRIVAL: Mistake<CostHabits> = {
  id: "first-arrival-final",
  message: {
    en: "It takes the first arrival as the best, which holds only when all moves cost the same. Let a cheaper arrival replace it, and put free moves at the front of a deque.",
    ko: "처음 도착한 값을 최솟값으로 확정하지만, 이는 모든 이동의 비용이 같을 때만 맞습니다. 더 싼 비용으로 도착하면 갱신하고, 비용이 0인 이동은 덱의 앞에 넣으세요.",
  },
  habits: [{ takesFirstArrival: true, hasPlainQueue: true }],
};

export const START_NOT_TESTED: Mistake<RangeHabits> = {
  id: "start-not-tested",
  message: {
    en: "It does not test the start cell against the window, but the start's value counts too. Skip windows that do not hold it.",
    ko: "시작 칸이 구간 안에 있는지 확인하지 않습니다. 시작 칸의 값도 최댓값과 최솟값에 들어가므로, 그 값을 벗어난 구간은 건너뛰세요.",
  },
  habits: [{ skipsStartTest: true }],
};

export const ONE_RANGE_EACH: Mistake<RangeHabits> = {
  id: "one-range-per-cell",
  message: {
    en: "It keeps one best range for each cell. But the narrowest way to a cell may be too high or too low for what comes after it. Fix a window first, then search inside it.",
    ko: "칸마다 가장 작은 차이 하나만 기억합니다. 그 칸까지는 가장 좁은 경로라도 뒤에 나올 값에 비해 너무 높거나 낮을 수 있습니다. 구간을 먼저 정하고 그 안에서 탐색하세요.",
  },
  habits: [
    ...(["by-cell", "by-low", "by-high"] as const).map((keepsOneRange) => ({ keepsOneRange })),
    ...inEveryOrder([{ keepsOneRange: "queue" }] as const),
  ],
};

export const STAYS_ON_LEVEL: Mistake<GridHabits> = {
  id: "stays-on-its-level",
  message: {
    en: "It never moves up or down a level. There are six directions.",
    ko: "위층이나 아래층으로는 가지 않습니다. 방향은 여섯 가지입니다.",
  },
  habits: [{ moves: FOUR }],
};
