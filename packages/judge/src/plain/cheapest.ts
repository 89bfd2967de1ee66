import { stall } from "./endings";
import { recording } from "./tape";

export interface CostHabits {
  /** Never improves a state's cost once it has one. */
  takesFirstArrival?: boolean;
  /** Puts a free move at the back of the queue, as any other. */
  hasPlainQueue?: boolean;

  /** Takes a cost of 0 to mean "not reached". */
  forgetsZero?: boolean;
}

const MAX_POPS_A_STATE = 1000;

/** The least cost to each state, where a move costs 0 or 1. With no habit switched, a 0-1 BFS. */
export function cheapest(
  start: number,
  next: (state: number, visit: (state: number, cost: number) => void) => void,
  { takesFirstArrival, hasPlainQueue, forgetsZero }: CostHabits = {},
): Map<number, number> {
  const costs = new Map([[start, 0]]);
  // The two ends of a deque.
  const front: number[] = [];
  const back = [start];
  const tape = recording();
  if (tape) tape.current.numbering = "cost";
  tape?.add({ state: start, distance: 0 });
  for (let head = 0, pops = 0; front.length > 0 || head < back.length; pops++) {
    if (pops > MAX_POPS_A_STATE * costs.size) stall();
    const state = front.pop() ?? back[head++];
    tape?.take(state);
    next(state, (other, price) => {
      const cost = (costs.get(state) ?? 0) + price;
      const known = costs.get(other);
      if (known !== undefined && !(forgetsZero && known === 0)) {
        if (takesFirstArrival || cost >= known) return;
      }
      costs.set(other, cost);
      tape?.add({ state: other, distance: cost, parent: state, isFront: price === 0 });
      (price === 0 && !hasPlainQueue ? front : back).push(other);
    });
  }
  return costs;
}
