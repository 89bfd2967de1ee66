import type { Budget } from "./budget";
import { IntList } from "./int-list";

/**
 * The goal-directed kernel: A* for unit steps, as in Hadlock's algorithm. A route's *detour* is how
 * much longer it is than it would be with nothing in the way, and no move lessens it. States are
 * taken in rounds of equal detour, so no heap is needed and the first way to a state is a shortest
 * one. Within a round it goes depth first, which crosses open ground without looking to either side.
 */
export abstract class DetourSearch {
  /** A stack of the states met and not yet visited. */
  protected readonly open = new IntList();

  /** @param widestTurn The most that a move adds to the detour. If none adds 1, count 2 as 1. */
  constructor(
    readonly goal: number,
    private readonly widestTurn: 1 | 2,
  ) {}

  /** Marks a state as met, with no way back. */
  protected abstract begin(state: number): void;

  /** Marks and pushes the unmet states whose move from `state` adds exactly `turn`, best last. */
  protected abstract expand(state: number, turn: number): void;

  /** After a failure it may be asked again, from a state that it has not met. */
  reachesGoal(start: number, budget: Budget): boolean {
    let round = new IntList();
    let old = new IntList();
    this.begin(start);
    this.open.push(start);
    do {
      const isThere = this.approach(round, Math.min(budget.left, 2 ** 29) | 0);
      budget.spend(round.length);
      if (isThere) return true;
      if (this.widestTurn === 2) this.turnAway(old, 2);
      this.turnAway(round, 1);
      const spare = old;
      old = round;
      round = spare;
      round.length = 0;
    } while (this.open.length > 0 || old.length > 0);
    return false;
  }

  /** Visits all that needs no further detour, up to the goal or to one state past `most`. */
  protected approach(round: IntList, most: number): boolean {
    while (this.open.length > 0 && round.length <= most) {
      const state = this.open.pop();
      round.push(state);
      if (state === this.goal) return true;
      this.expand(state, 0);
    }
    return false;
  }

  protected turnAway(round: IntList, turn: number): void {
    for (let at = 0; at < round.length; at++) this.expand(round.items[at], turn);
  }
}
