// The search that learners write, with the switches that make it wrong. It is apart from the
// library's on purpose: it models a program, and is a second opinion on the library's answers.
import { counted } from "@gridwave/formats/text";
import type { Wording } from "../wording";
import { stall } from "./endings";
import { recording } from "./tape";

export interface SearchHabits {
  /** The two usual ways of writing DFS, in place of a queue. */
  discipline?: "stack" | "recursion";
  /**
   * When a state is marked, in place of when it is pushed. `on-pop-once` passes over a state that
   * is popped again. `on-route` takes the mark off on the way back from a recursive call.
   */
  marks?: "on-pop" | "on-pop-once" | "on-route" | "never";
  /** Reads a state's steps from a table, where a later push may have overwritten them. */
  readsTable?: boolean;
  leavesStartUnmarked?: boolean;
  testsGoalOnPush?: boolean;
  /** Goes on after the goal, which it leaves unmarked, and takes the best arrival. */
  keepsBest?: boolean;
  /** Uses one of several starts, or searches from each in turn. */
  starts?: "first" | "last" | "in-turn";
}

type Entry = readonly [state: number, steps: number];

/** What a search leaves behind, which a careless program hands to the next. */
export interface Leftovers {
  marks: Set<number>;
  queue: Entry[];
}

export const noLeftovers = (): Leftovers => ({ marks: new Set(), queue: [] });

interface Puzzle {
  from: readonly number[];
  /** Calls `visit` with each state one step away. `visit` says whether it took the state. */
  next(state: number, visit: (state: number) => boolean, steps: number): void;
  isGoal?(state: number): boolean;
  /** States with equal keys share a mark. */
  key?(state: number): number;
  /** It starts from these, and changes them. */
  leftovers?: Leftovers;
}

export interface Searched {
  /** The steps to the goal, if it was met. */
  steps?: number;
  /** The states as they were taken up, repeats included. */
  order: number[];
  /** The steps to each state, and the state before it, as last written. */
  depths: Map<number, number>;
  parents: Map<number, number>;
}

/** A search that enters states again this often stands for one that never ends. */
const MAX_REPEATS = 50_000;

/** With no habit switched, a BFS. */
export function search(puzzle: Puzzle, habits: SearchHabits = {}): Searched {
  const { next, isGoal, key = (state) => state, leftovers = noLeftovers() } = puzzle;
  const { discipline, marks: marking, testsGoalOnPush, keepsBest, readsTable } = habits;
  const { marks, queue } = leftovers;
  const result: Searched = { order: [], depths: new Map(), parents: new Map() };
  const marksOnPop = marking === "on-pop" || marking === "on-pop-once";
  const marksOnPush = !marksOnPop && marking !== "never";
  let repeats = 0;
  let isOver = false;
  const tape = recording();
  if (tape) tape.current.isRecursive = discipline === "recursion";

  function arrive(steps: number): void {
    result.steps = Math.min(steps, result.steps ?? Infinity);
    isOver = !keepsBest;
  }

  function enter(state: number, steps: number, isMarked: boolean): void {
    if (result.depths.has(state) && ++repeats > MAX_REPEATS) stall();
    result.depths.set(state, steps);
    tape?.add({ state, distance: steps, parent: result.parents.get(state) });
    if (isMarked && !(keepsBest && isGoal?.(state))) marks.add(key(state));
    if (discipline !== "recursion") queue.push([state, steps]);
    else expand(state, steps);
    if (marking === "on-route") marks.delete(key(state));
  }

  function expand(state: number, steps: number): void {
    result.order.push(state);
    tape?.take(state);
    if (!testsGoalOnPush && isGoal?.(state)) {
      if (tape) tape.current.goal = state;
      arrive(steps);
      return;
    }
    if (marksOnPop) marks.add(key(state));
    const visit = (other: number): boolean => {
      if (isOver || marks.has(key(other))) return false;
      result.parents.set(other, state);
      if (testsGoalOnPush && isGoal?.(other)) arrive(steps + 1);
      else enter(other, steps + 1, marksOnPush);
      return true;
    };
    next(state, visit, steps);
  }

  for (const starts of groupsOf(puzzle.from, habits)) {
    for (const start of starts) enter(start, 0, marksOnPush && !habits.leavesStartUnmarked);
    let head = 0;
    while (!isOver && head < queue.length) {
      const [state, steps] = discipline === "stack" ? queue.splice(-1)[0] : queue[head++];
      if (marking === "on-pop-once" && marks.has(key(state))) continue;
      expand(state, readsTable ? (result.depths.get(state) ?? steps) : steps);
    }
    queue.splice(0, head);
  }
  if (tape && isGoal) tape.current.outcome = outcomeOf(result);
  return result;
}

const outcomeOf = ({ steps }: Searched): Wording =>
  steps === undefined
    ? { en: "The queue is empty, so there is no route.", ko: "큐가 비었으므로 경로가 없습니다." }
    : { en: `It arrives after ${counted(steps, "move")}.`, ko: `${steps}번 이동해 도착했습니다.` };

function groupsOf(from: readonly number[], { starts }: SearchHabits): (readonly number[])[] {
  if (starts === "in-turn") return from.map((start) => [start]);
  return [starts === "first" ? from.slice(0, 1) : starts === "last" ? from.slice(-1) : from];
}
