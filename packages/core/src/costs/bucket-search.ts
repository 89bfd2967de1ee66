import type { Outcome, Search } from "../cheapest/search";
import { discard, nextLength, table, widen } from "../memory";
import { COL_STEP, clears, firstOf, ROW_STEP, SIDE_WAYS } from "../moves/steps";
import type { Budget } from "../search/budget";
import { Goals } from "./goals";
import { WALL } from "./prices";
import type { Terrain } from "./terrain";

const RING = 2048;
const START = 8;
/** A step raises a key by about twice the greatest price at most, and must stay in the ring. */
const MOST_BUCKETS_A_PRICE = RING / 4;
/** On the way to a goal, a cost must fall below this share of the last, or it is mere rounding. */
const LOWER = 1 - 2 ** -44;

/**
 * Dial's algorithm, a private loop that is two or three times as fast as `StepSearch` on ordinary
 * prices. It accepts any terrain whose turns are free. It never sorts a bucket: it takes the newest
 * cell, and visits a cell again if a cheaper route turns up. That is exact, and rare unless many
 * prices nearly tie, when it gives up.
 */
export class BucketSearch implements Search {
  /** The least cost yet of each cell: `Infinity` until it is met, and then `WALL` if it is one. */
  readonly costs: Float64Array;
  /** The way that led to each cell reached, or `START`. */
  private readonly arrivals: Uint8Array;
  /** The cells met, to forget before the next search, unless there are too many to list. */
  private readonly touched: Int32Array;
  private met = 0;
  private visits = 0;
  /** The top entry of each bucket's stack. Entries count from 1, so 0 is none. */
  private readonly ring = new Int32Array(RING);
  // By entry: a cell, its cost when queued, and the entry under it, or else the next free one.
  private cells = new Int32Array(1024);
  private queuedAt = new Float64Array(1024);
  private under = new Int32Array(1024);
  private issued = 0;
  private free = 0;
  private queued = 0;
  private goal = -1;
  private goals: Goals;
  private bound = Infinity;
  /** How it ends if it meets no goal. */
  private ending: Outcome = "exhausted";
  private bucket = 0;
  /** The key at which bucket 0 begins, and the buckets in a unit of cost. */
  private origin = 0;
  private scale = 1;

  /** @param spare Where `release` puts it. */
  constructor(
    private readonly terrain: Terrain,
    private readonly spare: BucketSearch[] = [],
  ) {
    this.goals = new Goals(terrain, []);
    const { length } = terrain.values;
    this.costs = table(Float64Array, length).fill(Infinity);
    this.arrivals = table(Uint8Array, length);
    this.touched = new Int32Array(length >> 5);
  }

  /** Sets out from starts that all have one estimate, if the prices suit it. */
  begin(starts: readonly number[], goals: Goals, bound: number): boolean {
    const { cols, typicalPrice, tiles } = this.terrain;
    const { least, most } = tiles;
    // A step toward a goal may not raise a key at all, so A* needs finer buckets.
    const width = Math.max(goals.isEmpty ? least : least / 16, most / MOST_BUCKETS_A_PRICE);
    if (!(width > 1e-100 && width <= typicalPrice && most < 1e100)) return false;
    const [start] = starts;
    this.goals = goals;
    this.bound = bound;
    this.scale = 1 / width;
    // Whole keys fall in the middle of a bucket, where rounding cannot move them.
    this.origin = goals.leastFrom(start, (start / cols) | 0, start % cols) - width / 2;
    this.reset(starts);
    return true;
  }

  advance(budget: Budget, until: number): Outcome {
    for (; ; this.bucket++) {
      while (this.ring[this.bucket & (RING - 1)] !== 0) {
        if (budget.spent >= until) return "paused";
        this.makeRoom();
        budget.spend(this.drain(Math.min(until - budget.spent, budget.left + 1, 4096) | 0));
        if (this.ending === "unsuited" || this.visits > 2 * this.met + 64) return "unsuited";
      }
      if (this.goal >= 0) return "found";
      if (this.queued === 0) return this.ending;
    }
  }

  waypoints(budget: Budget): number[] {
    return budget.trace(
      this.goal,
      (cell) => this.parentOf(cell),
      (cell) => cell,
    );
  }

  release(): void {
    this.spare.push(this);
  }

  /** Lets go of all but `costs`. */
  discard(): void {
    discard(this.arrivals, this.cells, this.queuedAt, this.under);
  }

  /** The cell before one that was reached; −1 for a start. */
  parentOf(cell: number): number {
    const way = this.arrivals[cell];
    return way === START ? -1 : cell - this.terrain.offsets[way];
  }

  private reset(starts: readonly number[]): void {
    const { costs, touched } = this;
    if (this.met > touched.length) costs.fill(Infinity);
    else for (let at = 0; at < this.met; at++) costs[touched[at]] = Infinity;
    if (this.queued > 0) this.ring.fill(0);
    this.met = this.visits = this.issued = this.free = this.queued = this.bucket = 0;
    this.ending = "exhausted";
    this.goal = -1;
    for (const start of starts) {
      if (costs[start] === 0) continue;
      this.makeRoom();
      this.meet(start);
      this.arrivals[start] = START;
      this.push(start, 0, 0);
    }
  }

  /**
   * Visits up to `most` cells of a bucket, while there is room for their steps, and counts them.
   * It allocates nothing, which lets the engine check each array once and not at every use.
   */
  private drain(most: number): number {
    const { terrain, costs, arrivals, ring, cells, queuedAt, under } = this;
    const { goals, bucket, bound, origin, scale } = this;
    const { cols, offsets, corners, diagonalCost, isBackward } = terrain;
    const { least } = terrain.tiles;
    const lower = goals.isEmpty ? 1 : LOWER;
    const slot = bucket & (RING - 1);
    let visits = 0;
    while (ring[slot] !== 0 && visits < most && this.issued + 8 < cells.length) {
      const entry = ring[slot];
      const cell = cells[entry];
      const here = queuedAt[entry];
      ring[slot] = under[entry];
      under[entry] = this.free;
      this.free = entry;
      this.queued--;
      if (here !== costs[cell]) continue;
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      // Once a goal is met, only a cell of the same bucket could lead to a cheaper one.
      if (this.goal >= 0 && here + goals.leastFrom(cell, row, col) >= costs[this.goal] * LOWER)
        continue;
      visits++;
      if (goals.isGoal(cell, row, col)) {
        this.goal = cell;
        continue;
      }
      // Most neighbours are walls, or are cheap enough already. Where there is no exit, the cell
      // itself is read, which is never worth trying.
      const exits = terrain.exitsOf(cell, row, col);
      const lowest = here + least;
      let ways =
        +(costs[cell + (exits & 1)] > lowest) |
        (+(costs[cell + (cols & -((exits >> 2) & 1))] > lowest) << 2) |
        (+(costs[cell - ((exits >> 4) & 1)] > lowest) << 4) |
        (+(costs[cell - (cols & -((exits >> 6) & 1))] > lowest) << 6);
      // The diagonals wait in higher bits, so that any wall beside one has been marked by then.
      if (exits & ~SIDE_WAYS) {
        if (exits & 2) ways |= +(costs[cell + cols + 1] > lowest) << 9;
        if (exits & 8) ways |= +(costs[cell + cols - 1] > lowest) << 11;
        if (exits & 32) ways |= +(costs[cell - cols - 1] > lowest) << 13;
        if (exits & 128) ways |= +(costs[cell - cols + 1] > lowest) << 15;
      }
      for (; ways !== 0; ways &= ways - 1) {
        const way = firstOf(ways) & 7;
        const next = cell + offsets[way];
        if (way & 1 && corners !== 0) {
          const across = COL_STEP[way];
          if (!clears(corners, costs[cell + across] !== WALL, costs[next - across] !== WALL))
            continue;
        }
        const entered = terrain.priceAt(next);
        if (costs[next] === Infinity) this.meet(next);
        if (entered === WALL) {
          costs[next] = WALL;
          continue;
        }
        const price = isBackward ? terrain.priceAt(cell) : entered;
        const cost = here + (way & 1 ? price * diagonalCost : price);
        if (!(cost < costs[next] * lower)) continue;
        const key = cost + goals.leastFrom(next, row + ROW_STEP[way], col + COL_STEP[way]);
        const due = (key - origin) * scale;
        if (key > bound) {
          if (this.ending === "exhausted") this.ending = "beyond";
        } else if (due >= bucket + RING) {
          // A landmark's estimate can leap over a one-way step.
          this.ending = "unsuited";
        } else {
          arrivals[next] = way;
          this.push(next, cost, Math.max(due, bucket) & (RING - 1));
        }
      }
    }
    this.visits += visits;
    return visits;
  }

  private meet(cell: number): void {
    if (this.met < this.touched.length) this.touched[this.met] = cell;
    this.met++;
  }

  private push(cell: number, cost: number, slot: number): void {
    const entry = this.free === 0 ? ++this.issued : this.free;
    if (this.free !== 0) this.free = this.under[entry];
    this.costs[cell] = this.queuedAt[entry] = cost;
    this.cells[entry] = cell;
    this.under[entry] = this.ring[slot];
    this.ring[slot] = entry;
    this.queued++;
  }

  private makeRoom(): void {
    const { length } = this.cells;
    if (this.issued + 8 < length) return;
    this.cells = widen(this.cells, nextLength(length));
    this.queuedAt = widen(this.queuedAt, nextLength(length));
    this.under = widen(this.under, nextLength(length));
  }
}
