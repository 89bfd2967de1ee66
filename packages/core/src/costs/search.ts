import type { Budget } from "../search/budget";
import { IntList } from "../search/int-list";
import { CostQueue, widen } from "./queue";

const UNSEEN = 0;

/**
 * The weighted kernel: A* over the states 0 to `size` − 1, in 4 bytes a state and 44 more for each
 * that is in the queue. Its caller offers the starts, and then the moves out of each state that
 * `next` settles. A settled state is final, so no estimate may fall by more than a move costs.
 *
 * Routes are ranked by cost, and those of equal cost by a second sum, their tie.
 */
export class CostSearch {
  /** The cost of the state last settled. */
  cost = 0;
  /** The tie of the state last settled. */
  tie = 0;
  private current = -1;
  /** `UNSEEN`; or a ticket, while the state is in the queue; or −2 less its parent, once settled. */
  private readonly marks: Int32Array;
  /** The states to unmark at a reset. Past `size` / 32 of them, wiping every mark is as quick. */
  private readonly touched = new IntList();
  private readonly mostTouched: number;
  private readonly queue: CostQueue;
  // By ticket.
  private states = new Int32Array(128);
  private parents = new Int32Array(128);
  private costs = new Float64Array(128);

  constructor(readonly size: number) {
    this.marks = new Int32Array(size);
    this.mostTouched = size >> 5;
    this.queue = new CostQueue(size);
  }

  /**
   * Starts a search, in time that grows with the last one and not with `size`.
   * @param typicalStep The usual cost of a move. It affects speed alone.
   */
  reset(typicalStep: number): void {
    const { marks, touched } = this;
    if (touched.length > this.mostTouched) marks.fill(UNSEEN);
    else for (let at = 0; at < touched.length; at++) marks[touched.items[at]] = UNSEEN;
    touched.length = 0;
    this.queue.clear(typicalStep);
    this.current = -1;
    this.cost = this.tie = 0;
  }

  isSettled(state: number): boolean {
    return this.marks[state] < 0;
  }

  /** Whether this would be the best route yet to a state. */
  improves(state: number, cost: number, tie: number): boolean {
    const ticket = this.marks[state];
    if (ticket <= 0) return ticket === UNSEEN;
    const best = this.costs[ticket];
    return cost < best || (cost === best && tie < this.queue.ties[ticket]);
  }

  /** Queues a route that `improves` on a state, by a move from the one last settled. */
  offer(state: number, cost: number, tie: number, estimate: number): void {
    let ticket = this.marks[state];
    if (ticket === UNSEEN) {
      ticket = this.queue.add(cost + estimate, tie);
      if (ticket === this.states.length) this.grow();
      if (this.touched.length <= this.mostTouched) this.touched.push(state);
      this.marks[state] = ticket;
      this.states[ticket] = state;
    } else this.queue.lower(ticket, cost + estimate, tie);
    this.parents[ticket] = this.current;
    this.costs[ticket] = cost;
  }

  /** Settles the most promising state and returns it, or −1 when there is none. */
  next(budget: Budget): number {
    const ticket = this.queue.take();
    if (ticket === 0) return -1;
    budget.spend(1);
    this.current = this.states[ticket];
    this.cost = this.costs[ticket];
    this.tie = this.queue.ties[ticket];
    this.marks[this.current] = -2 - this.parents[ticket];
    return this.current;
  }

  /** The state before a settled one on its route; −1 for a start. */
  parentOf(state: number): number {
    return -2 - this.marks[state];
  }

  /** The route to a settled state, first to last. */
  routeTo<Step>(state: number, budget: Budget, step: (state: number) => Step): Step[] {
    return budget.trace(state, (at) => this.parentOf(at), step);
  }

  private grow(): void {
    const { length } = this.queue.keys;
    this.states = widen(this.states, length);
    this.parents = widen(this.parents, length);
    this.costs = widen(this.costs, length);
  }
}
