import type { Outcome, Search } from "../cheapest/search";
import { widen } from "../memory";
import type { Budget } from "../search/budget";
import { withSweeps } from "./bends";
import { withFewerBends } from "./fewer-bends";
import { LEAN } from "./goals";
import { type Guide, greater } from "./landmarks";
import type { Subgoals } from "./subgoals";

const SETTLED = -1;

/**
 * A* over a subgoal graph, where the state after the last corner is the goal. It is a private loop:
 * a query visits so few corners that a bare heap, which keeps outdated entries, is the quickest.
 */
export class CornerSearch implements Search {
  /** By state: the least length offered, or `SETTLED`; the state before; the length on to the goal. */
  private readonly lengths: Float64Array;
  private readonly parents: Int32Array;
  private readonly rests: Float64Array;
  /** The states whose tables are to be wiped. */
  private readonly touched: Int32Array;
  private met = 0;
  private keys = new Float64Array(64);
  private states = new Int32Array(64);
  private size = 0;
  private exits: readonly number[] = [];
  private from = 0;
  private to = -1;
  private goalRow = 0;
  private goalCol = 0;
  private bound = Infinity;
  private guide: Guide | undefined;
  /** For a flood: gets the length of the route to each corner. */
  reached: Float64Array | undefined;

  /** @param spare Where `release` puts it. */
  constructor(
    private readonly graph: Subgoals,
    private readonly spare: CornerSearch[],
  ) {
    const states = graph.corners.count + 1;
    this.lengths = new Float64Array(states).fill(Infinity);
    this.rests = new Float64Array(states).fill(-1);
    this.parents = new Int32Array(states);
    this.touched = new Int32Array(states);
  }

  /** Aims it from one cell at another, which is linked to `exits`. */
  aim(
    from: number,
    to: number,
    exits: number[],
    rests: number[],
    bound: number,
    guide?: Guide,
  ): void {
    this.from = from;
    this.to = to;
    this.goalRow = (to / this.graph.terrain.cols) | 0;
    this.goalCol = to - this.goalRow * this.graph.terrain.cols;
    this.exits = exits;
    this.bound = bound;
    this.guide = guide;
    for (let at = 0; at < exits.length; at++) this.rests[exits[at]] = rests[at];
  }

  offer(state: number, length: number, parent: number): void {
    const { lengths, graph, guide } = this;
    if (lengths[state] === Infinity) this.touched[this.met++] = state;
    lengths[state] = length;
    this.parents[state] = parent;
    let estimate = 0;
    if (this.to >= 0 && state < graph.corners.count) {
      estimate = graph.distance(state, this.goalRow, this.goalCol);
      if (guide !== undefined) estimate = greater(estimate, guide.bound(state));
    }
    if (this.size === this.keys.length) {
      this.keys = widen(this.keys, 2 * this.size);
      this.states = widen(this.states, 2 * this.size);
    }
    const { keys, states } = this;
    const key = length + LEAN * estimate;
    let place = this.size++;
    for (let above = (place - 1) >> 1; place > 0 && key < keys[above]; above = (place - 1) >> 1) {
      keys[place] = keys[above];
      states[place] = states[above];
      place = above;
    }
    keys[place] = key;
    states[place] = state;
  }

  advance(budget: Budget, until: number): Outcome {
    const { lengths, rests, reached } = this;
    const { count, links, firsts } = this.graph.corners;
    const spans = this.graph.lengths;
    while (budget.spent < until) {
      if (this.size === 0) return "exhausted";
      const key = this.keys[0];
      const corner = this.take();
      const length = lengths[corner];
      if (length === SETTLED) continue;
      if (key > this.bound) return "beyond";
      lengths[corner] = SETTLED;
      budget.spend(1);
      if (corner === count) return "found";
      if (reached !== undefined) reached[corner] = length;
      if (rests[corner] >= 0) {
        if (length + rests[corner] < lengths[count])
          this.offer(count, length + rests[corner], corner);
        continue;
      }
      for (let at = firsts[corner], end = firsts[corner + 1]; at < end; at++) {
        if (length + spans[at] < lengths[links[at]])
          this.offer(links[at], length + spans[at], corner);
      }
    }
    return "paused";
  }

  waypoints(): number[] {
    const { terrain, bits, corners } = this.graph;
    const cells = [this.to];
    for (let at = this.parents[corners.count]; at >= 0; at = this.parents[at])
      cells.push(corners.rows[at] * terrain.cols + corners.cols[at]);
    cells.push(this.from);
    return withFewerBends(withSweeps(cells.reverse(), terrain), terrain, bits);
  }

  release(): void {
    for (let at = 0; at < this.met; at++) this.lengths[this.touched[at]] = Infinity;
    for (const exit of this.exits) this.rests[exit] = -1;
    this.met = this.size = 0;
    this.reached = undefined;
    this.spare.push(this);
  }

  private take(): number {
    const { keys, states } = this;
    const first = states[0];
    const size = --this.size;
    const key = keys[size];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      child += +(keys[child + 1] < keys[child]);
      if (key <= keys[child]) break;
      keys[place] = keys[child];
      states[place] = states[child];
      place = child;
    }
    keys[place] = key;
    states[place] = states[size];
    return first;
  }
}
