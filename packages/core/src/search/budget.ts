import { checkCap, MAX_STATES } from "../limits";
import { type Limit, limit } from "../result";

export interface BudgetOptions {
  /** The most states to visit before giving up with `status: "limit"`. */
  maxWork?: number | undefined;
  /** The most states in a route that is returned. The default and the ceiling are 2^24. */
  maxRoute?: number | undefined;
}

class Overspent {
  constructor(readonly option: Limit["limit"]) {}
}

/** Counts work rather than time, so that a search ends the same way on every runtime. */
export class Budget {
  spent = 0;
  /** The work at which a task is to yield. */
  due = Infinity;
  private readonly maxWork: number;
  private readonly maxRoute: number;

  constructor(options: BudgetOptions, defaultWork = Infinity) {
    const { maxWork = defaultWork, maxRoute = MAX_STATES } = options;
    checkCap("maxWork", maxWork);
    checkCap("maxRoute", maxRoute);
    this.maxWork = maxWork;
    this.maxRoute = Math.min(maxRoute, MAX_STATES);
  }

  get left(): number {
    return this.maxWork - this.spent;
  }

  /** Runs a search, and turns its overspending at any depth of calls into a result. */
  run<Result>(search: () => Result): Result | Limit {
    try {
      return search();
    } catch (error) {
      if (error instanceof Overspent) return limit(error.option);
      throw error;
    }
  }

  spend(states: number): void {
    this.spent += states;
    if (this.spent > this.maxWork) this.exhaust();
  }

  exhaust(): never {
    throw new Overspent("maxWork");
  }

  checkRoute(length: number): void {
    if (length > this.maxRoute) throw new Overspent("maxRoute");
  }

  /** Follows `previous` from `last` until it gives −1, and lists what it met, first to last. */
  trace<Step>(last: number, previous: (at: number) => number, step: (at: number) => Step): Step[] {
    let length = 0;
    for (let at = last; at >= 0; at = previous(at)) length++;
    this.checkRoute(length);
    const path = new Array<Step>(length);
    for (let at = last; at >= 0; at = previous(at)) path[--length] = step(at);
    return path;
  }
}
