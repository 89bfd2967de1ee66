import { discard, table, widen } from "../memory";
import type { Budget } from "../search/budget";
import { IntList } from "../search/int-list";
import { CostQueue } from "./queue";

const UNSEEN = 0;

/**
 * What A* knows of the states 0 to `size` − 1, in 4 bytes a state and 44 more for each that is in the
 * queue. A settled state is final, so no estimate may fall by more than a move costs.
 *
 * Routes are ranked by cost, and those of equal cost by a second sum, their tie.
 */
export class Frontier {
  // The state last settled, its cost, its tie, and its cost plus its estimate.
  state = -1;
  cost = 0;
  tie = 0;
  key = 0;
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

  /** Where turns cost, the states of a cell are a group, and this holds each group's least cost. */
  private leasts = new Float64Array(0);
  private shift = 0;

  /** @param spare Where `release` puts it. */
  constructor(
    readonly size: number,
    private readonly spare: Frontier[] = [],
  ) {
    this.marks = table(Int32Array, size);
    this.mostTouched = size >> 5;
    this.queue = new CostQueue(size);
  }

  /** An empty frontier, which is a spare one if that is large enough. */
  static among(spare: Frontier[], size: number, typicalStep: number): Frontier {
    const kept = spare.pop();
    if (kept && kept.size < size) kept.discard();
    const frontier = kept && kept.size >= size ? kept : new Frontier(size, spare);
    frontier.reset(typicalStep);
    return frontier;
  }

  release(): void {
    this.spare.push(this);
  }

  private discard(): void {
    discard(this.marks, this.leasts, this.states, this.parents, this.costs);
    this.queue.discard();
  }

  /**
   * Empties it, in time that grows with the last search and not with `size`.
   * @param typicalStep The usual cost of a move. It affects speed alone.
   */
  private reset(typicalStep: number): void {
    const { marks, touched, leasts, shift } = this;
    if (touched.length > this.mostTouched) {
      marks.fill(UNSEEN);
      if (shift > 0) leasts.fill(0);
    } else {
      for (let at = 0; at < touched.length; at++) {
        marks[touched.items[at]] = UNSEEN;
        if (shift > 0) leasts[touched.items[at] >> shift] = 0;
      }
    }
    touched.length = this.shift = 0;
    this.queue.clear(typicalStep);
    this.state = -1;
    this.cost = this.tie = 0;
  }

  isSettled(state: number): boolean {
    return this.marks[state] < 0;
  }

  /** The least cost offered for a state that is not settled. */
  costOf(state: number): number {
    const ticket = this.marks[state];
    return ticket === UNSEEN ? Infinity : this.costs[ticket];
  }

  /** Groups the states that differ only in their low `shift` bits. */
  groupBy(shift: number): void {
    this.shift = shift;
    if (this.leasts.length < this.size >> shift)
      this.leasts = table(Float64Array, this.size >> shift);
  }

  /** A cost that some state of a group has been offered: the least, unless that was 0. */
  leastIn(group: number): number {
    return this.leasts[group] || Infinity;
  }

  /** Those of some ways from a cell that lead to one not yet settled. */
  unsettled(cell: number, ways: number, offsets: Int32Array): number {
    const { marks } = this;
    let kept = 0;
    // Which they are is a coin toss, so this does without a branch. The cell itself is settled.
    for (let way = 0; ways >> way !== 0; way++)
      kept |= (~marks[cell + (offsets[way] & -((ways >> way) & 1))] >>> 31) << way;
    return kept;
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
    this.parents[ticket] = this.state;
    this.costs[ticket] = cost;
    const { shift } = this;
    if (shift > 0 && cost < this.leastIn(state >> shift)) this.leasts[state >> shift] = cost;
  }

  /** Settles the most promising state and returns it, or −1 when there is none. */
  next(): number {
    const ticket = this.queue.take();
    if (ticket === 0) return -1;
    this.state = this.states[ticket];
    this.cost = this.costs[ticket];
    this.tie = this.queue.ties[ticket];
    this.key = this.queue.keys[ticket];
    this.marks[this.state] = -2 - this.parents[ticket];
    return this.state;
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
