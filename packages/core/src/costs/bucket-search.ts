import { type Cell, cellAt } from "../grid/grid";
import type { Budget } from "../search/budget";
import type { Goals } from "./goals";
import { widen } from "./queue";
import { ACROSS, DOWN } from "./step-search";
import { type Terrain, WALL } from "./terrain";

const RING = 2048;
/** A step raises a key by less than three times the greatest price, and must stay in the ring. */
const MOST_BUCKETS_A_PRICE = RING / 4;
/** On the way to a goal, a cost must fall below this share of the last, or it is mere rounding. */
const LOWER = 1 - 2 ** -44;

/** What `run` returns when the prices do not suit it. */
export const UNSUITED = -2;

/**
 * Dial's algorithm, a private loop that is twice as fast as the kernel on ordinary prices. It never
 * sorts a bucket: it takes the newest cell, and visits a cell again if a cheaper route turns up.
 * That is exact, and rare unless many prices nearly tie, when it gives up.
 */
export class BucketSearch {
  /** The least cost yet of each cell: `Infinity` until it is met, and then `WALL` if it is one. */
  readonly costs: Float64Array;
  /** The turn that led to each cell reached. */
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
  private maxCost = Infinity;
  /** The key at which bucket 0 begins, and the buckets in a unit of cost. */
  private origin = 0;
  private scale = 1;

  constructor(private readonly terrain: Terrain) {
    const { length } = terrain.values;
    this.costs = new Float64Array(length).fill(Infinity);
    this.arrivals = new Uint8Array(length);
    this.touched = new Int32Array(length >> 5);
  }

  /**
   * Searches from starts that all have one estimate, and returns the cheapest goal; or −1, when
   * every cell within `maxCost` has been reached; or `UNSUITED`.
   */
  run(starts: readonly number[], goals: Goals, maxCost: number, budget: Budget): number {
    const { cols, least, most, typicalPrice } = this.terrain;
    // A step toward a goal may not raise a key at all, so A* needs finer buckets.
    const width = Math.max(goals.isEmpty ? least : least / 16, most / MOST_BUCKETS_A_PRICE);
    if (!(width > 1e-100 && width <= typicalPrice && most < 1e100)) return UNSUITED;
    const { row, col } = cellAt(cols, starts[0]);
    this.maxCost = maxCost;
    this.scale = 1 / width;
    // Whole keys fall in the middle of a bucket, where rounding cannot move them.
    this.origin = goals.estimate(row, col) - width / 2;
    this.begin(starts);
    for (let bucket = 0; this.goal < 0 && this.queued > 0; bucket++) {
      while (this.ring[bucket & (RING - 1)] !== 0) {
        this.makeRoom();
        budget.spend(this.drain(bucket, goals, Math.min(budget.left + 1, 4096)));
        if (this.visits > 2 * this.met + 64) return UNSUITED;
      }
    }
    return this.goal;
  }

  /** The route from the start to a cell reached. No price may be 0. */
  pathTo(end: number, budget: Budget): Cell[] {
    const { costs, arrivals } = this;
    const { cols } = this.terrain;
    const previous = (cell: number): number =>
      costs[cell] === 0 ? -1 : cell - DOWN[arrivals[cell]] * cols - ACROSS[arrivals[cell]];
    return budget.trace(end, previous, (cell) => cellAt(cols, cell));
  }

  private begin(starts: readonly number[]): void {
    const { costs, touched } = this;
    if (this.met > touched.length) costs.fill(Infinity);
    else for (let at = 0; at < this.met; at++) costs[touched[at]] = Infinity;
    if (this.queued > 0) this.ring.fill(0);
    this.met = this.visits = this.issued = this.free = this.queued = 0;
    this.goal = -1;
    for (const start of starts) {
      if (costs[start] === 0) continue;
      this.makeRoom();
      this.meet(start);
      this.push(start, 0, 0);
    }
  }

  /**
   * Visits up to `most` cells of a bucket, while there is room for their steps, and counts them.
   * It allocates nothing, which lets the engine check each array once and not at every use.
   */
  private drain(bucket: number, goals: Goals, most: number): number {
    const { terrain, costs, arrivals, ring, cells, queuedAt, under, maxCost, origin, scale } = this;
    const { rows, cols, least } = terrain;
    const hasDiagonals = terrain.diagonal !== "never";
    const cutsCorners = terrain.diagonal === "always";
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
      if (this.goal >= 0 && here + goals.estimate(row, col) >= costs[this.goal] * LOWER) continue;
      visits++;
      if (goals.has(cell)) {
        this.goal = cell;
        continue;
      }
      // A bit for each turn worth trying. Most neighbours are walls, or are cheap enough already.
      const lowest = here + least;
      const east = col + 1 < cols ? 1 : 0;
      const south = row + 1 < rows ? cols : 0;
      const west = col > 0 ? -1 : 0;
      const north = row > 0 ? -cols : 0;
      let turns =
        +(costs[cell + east] > lowest) |
        (+(costs[cell + south] > lowest) << 1) |
        (+(costs[cell + west] > lowest) << 2) |
        (+(costs[cell + north] > lowest) << 3);
      if (hasDiagonals) {
        if (south && east) turns |= +(costs[cell + south + east] > lowest) << 4;
        if (south && west) turns |= +(costs[cell + south + west] > lowest) << 5;
        if (north && west) turns |= +(costs[cell + north + west] > lowest) << 6;
        if (north && east) turns |= +(costs[cell + north + east] > lowest) << 7;
      }
      for (; turns !== 0; turns &= turns - 1) {
        const turn = 31 - Math.clz32(turns & -turns);
        const down = DOWN[turn];
        const across = ACROSS[turn];
        const next = cell + down * cols + across;
        if (turn >= 4 && !cutsCorners) {
          if (costs[cell + across] === WALL || costs[next - across] === WALL) continue;
        }
        const price = terrain.priceAt(next);
        if (costs[next] === Infinity) this.meet(next);
        const cost = here + (turn < 4 ? price : price * Math.SQRT2);
        if (price === WALL) costs[next] = WALL;
        else if (cost < costs[next] * lower && cost <= maxCost) {
          const due = (cost + goals.estimate(row + down, col + across) - origin) * scale;
          arrivals[next] = turn;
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
    this.cells = widen(this.cells, 4 * length);
    this.queuedAt = widen(this.queuedAt, 4 * length);
    this.under = widen(this.under, 4 * length);
  }
}
