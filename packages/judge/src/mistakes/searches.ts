// The searches that learners write, with the switches that make them wrong. They are apart from
// the library's on purpose: each models a program, not a solution.
import type { Size } from "@gridwave/core";
import type { Wording } from "../exercise";

export type Offset = readonly [down: number, across: number];

export const RIGHT_AND_DOWN: readonly Offset[] = [
  [0, 1],
  [1, 0],
];

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

/** Every order in which a program may list the four directions. */
export const DIRECTION_ORDERS = permutations<Offset>([...RIGHT_AND_DOWN, [0, -1], [-1, 0]]);

export function cellsAround(
  { rows, cols }: Size,
  cell: number,
  offsets: readonly Offset[],
): number[] {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  return offsets
    .filter(
      ([down, across]) =>
        row + down >= 0 && row + down < rows && col + across >= 0 && col + across < cols,
    )
    .map(([down, across]) => cell + down * cols + across);
}

/** A queue is BFS. The other two are the usual ways of writing DFS. */
export type Discipline = "queue" | "stack" | "recursion";

export const DEPTH_FIRST: readonly Discipline[] = ["stack", "recursion"];

/**
 * Each state's steps from the start as the search first records them, in the order visited.
 */
export function explore(
  start: number,
  next: (state: number) => readonly number[],
  discipline: Discipline = "queue",
): Map<number, number> {
  const marksOnEntry = discipline === "recursion";
  const seen = new Map<number, number>(marksOnEntry ? [] : [[start, 0]]);
  const pending = [[start, 0]];
  for (let head = 0; head < pending.length; ) {
    const [state, steps] = discipline === "queue" ? pending[head++] : (pending.pop() as number[]);
    if (marksOnEntry && seen.has(state)) continue;
    seen.delete(state);
    seen.set(state, steps);
    for (const other of marksOnEntry ? next(state).toReversed() : next(state)) {
      if (seen.has(other)) continue;
      if (!marksOnEntry) seen.set(other, steps + 1);
      pending.push([other, steps + 1]);
    }
  }
  return seen;
}

/** Mistakes that more than one problem invites. */
export const SHARED = {
  depthFirst: {
    id: "dfs-for-bfs",
    message: {
      en: "It searches depth first, so the first route that it finds need not be the shortest. Take states from the front of a queue.",
      ko: "깊이 우선으로 탐색해서, 처음 찾은 경로가 최단 경로라는 보장이 없습니다. 큐의 앞에서 꺼내는 BFS를 쓰세요.",
    },
  },
  goalOnPush: {
    id: "goal-tested-on-push",
    message: {
      en: "It tests for the goal only when it pushes a neighbour, so it misses a start that is the goal. Test when you pop.",
      ko: "이웃을 큐에 넣을 때만 도착 여부를 확인해서, 출발점이 곧 도착점인 경우를 놓칩니다. 큐에서 꺼낼 때 확인하세요.",
    },
  },
  onlyForward: {
    id: "only-right-and-down",
    message: {
      en: "It moves only right and down. The best route may have to go up or left.",
      ko: "오른쪽과 아래로만 움직입니다. 최적 경로는 위나 왼쪽으로 돌아가야 할 수도 있습니다.",
    },
  },
} satisfies Record<string, { id: string; message: Wording }>;
