import { checkIndex } from "../limits";
import type { Budget } from "./budget";
import { IntList } from "./int-list";

/** Calls `visit` with each state one step from `state`. */
export type Neighbors = (state: number, visit: (next: number) => void) => void;

const UNSEEN = -1;

/** The BFS kernel: states 0 to `size` − 1, a layer at a time, in 8 bytes a state. */
export class Wave {
  /** Every state reached, in order. The frontier is `queue[head]` up to `queue[tail]`. */
  private readonly queue: Int32Array;
  /** The state that each was reached from. A start is its own parent. */
  private readonly parents: Int32Array;
  private readonly layerEnds = new IntList();
  private head = 0;
  private tail = 0;
  private current = 0;

  constructor(
    size: number,
    starts: Iterable<number>,
    private readonly neighbors: Neighbors,
  ) {
    this.queue = new Int32Array(size);
    this.parents = new Int32Array(size).fill(UNSEEN);
    for (const start of starts) {
      this.current = start;
      this.visit(start);
    }
    this.layerEnds.push(this.tail);
  }

  private readonly visit = (state: number): void => {
    const parent = this.parents[state];
    if (parent === UNSEEN) {
      this.parents[state] = this.current;
      this.queue[this.tail++] = state;
    } else if (parent === undefined) {
      checkIndex("neighbors", state, this.parents.length, "state");
    }
  };

  /** The frontier's distance from the starts. */
  get depth(): number {
    return this.layerEnds.length - 1;
  }

  /** The newest layer. It is empty once the wave has died out. */
  get frontier(): Int32Array {
    return this.queue.subarray(this.head, this.tail);
  }

  /** Every state reached so far, nearest first. */
  get order(): Int32Array {
    return this.queue.subarray(0, this.tail);
  }

  /** Where each layer ends in `order`. */
  get layers(): Int32Array {
    return this.layerEnds.items.subarray(0, this.layerEnds.length);
  }

  /** Moves the frontier one step out. Returns false if nothing new was reached. */
  advance(neighbors = this.neighbors): boolean {
    const { queue, visit, tail } = this;
    for (let at = this.head; at < tail; at++) {
      this.current = queue[at];
      neighbors(queue[at], visit);
    }
    this.head = tail;
    if (this.tail === tail) return false;
    this.layerEnds.push(this.tail);
    return true;
  }

  /** Pays for the frontier's states up to its first goal, and returns that goal or −1. */
  inspect(budget: Budget, isGoal?: (state: number) => boolean): number {
    const { queue, head, tail } = this;
    if (isGoal) {
      for (let at = head; at < tail; at++) {
        if (!isGoal(queue[at])) continue;
        budget.spend(at - head + 1);
        return queue[at];
      }
    }
    budget.spend(tail - head);
    return -1;
  }

  /** Advances to the nearest goal and returns it, or −1 when the wave dies out. */
  seek(budget: Budget, isGoal?: (state: number) => boolean): number {
    do {
      const goal = this.inspect(budget, isGoal);
      if (goal >= 0) return goal;
    } while (this.advance());
    return -1;
  }

  /** The state before this one on a shortest route; −1 for a start or a state not reached. */
  readonly parentOf = (state: number): number => {
    const parent = this.parents[state];
    return parent === state ? -1 : parent;
  };

  /** Each state's distance from the starts, −1 where not reached. */
  depths(): Int32Array {
    const { queue, layers } = this;
    const depths = new Int32Array(queue.length).fill(-1);
    for (let depth = 0, at = 0; depth < layers.length; depth++) {
      for (const end = layers[depth]; at < end; at++) depths[queue[at]] = depth;
    }
    return depths;
  }
}
