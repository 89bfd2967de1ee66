import type { Budget } from "./budget";
import { IntList } from "./int-list";

/**
 * Moves of one step each, toward a goal. A route's *detour* is how much longer it is than it would
 * be with nothing in the way, and no move lessens it.
 */
export interface Course {
  readonly goal: number;
  /** The most that one move adds to the detour. Where parity rules out 1, count 2 as 1. */
  readonly widestTurn: 1 | 2;
  /** Marks a state as met, with no way back. */
  begin(state: number): void;
  /** Marks and pushes the unmet states whose move from `state` adds exactly `turn`, best last. */
  expand(state: number, turn: number, open: IntList): void;
}

/**
 * The goal-directed kernel: A* for unit steps, as in Hadlock's algorithm. States are taken in
 * rounds of equal detour, so no heap is needed and the first way to a state is a shortest one.
 * Within a round it goes depth first, which crosses open ground without looking to either side.
 */
export function reachesGoal(course: Course, start: number, budget: Budget): boolean {
  const open = new IntList();
  let round = new IntList();
  let old = new IntList();
  course.begin(start);
  open.push(start);
  do {
    const isThere = approach(course, open, round, Math.min(budget.left, 2 ** 29) | 0);
    budget.spend(round.length);
    if (isThere) return true;
    if (course.widestTurn === 2) turnAway(course, old, 2, open);
    turnAway(course, round, 1, open);
    const spare = old;
    old = round;
    round = spare;
    round.length = 0;
  } while (open.length > 0 || old.length > 0);
  return false;
}

/** Visits all that is open or needs no further detour, up to the goal or one state past `most`. */
function approach(course: Course, open: IntList, round: IntList, most: number): boolean {
  while (open.length > 0 && round.length <= most) {
    const state = open.pop();
    round.push(state);
    if (state === course.goal) return true;
    course.expand(state, 0, open);
  }
  return false;
}

function turnAway(course: Course, round: IntList, turn: number, open: IntList): void {
  for (let at = 0; at < round.length; at++) course.expand(round.items[at], turn, open);
}
