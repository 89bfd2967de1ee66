import { discard } from "../memory";
import type { Moves } from "../moves/moves";
import type { Route } from "../result";
import type { Budget } from "../search/budget";
import type { Task } from "../search/task";
import type { Cell } from "./grid";
import { nearestCells } from "./nearest";

type Measured = Route<Cell> & { cost?: number };

/** What a search can tell of the cells that its starts reach. */
export interface Reachable<Found extends Measured> {
  /** How many routes may fail before a flood is the quicker way. */
  readonly tries: number;
  /** False for a wall, and for any other cell that is known to be out of reach. */
  mayReach(cell: number): boolean;
  /** The best route to any of some cells. */
  routeTo(cells: number[]): Task<Found | undefined>;
  /** The cost or the steps of a route to each cell; −1 where there is none. */
  flood(): Task<Int32Array | Float64Array>;
  /** Whether those are the best routes' own, and leave out nothing such as turns. */
  readonly isFloodExact: boolean;
}

/** More cells than this that tie are not worth a search each. */
const FEW = 8;

/**
 * The best route to the reachable cell that is nearest a target in a straight line. Ties go to the
 * better route, and then to the first cell in reading order.
 */
export function* closestRoute<Found extends Measured>(
  moves: Moves,
  targets: readonly number[],
  { tries, mayReach, routeTo, flood, isFloodExact }: Reachable<Found>,
  budget: Budget,
): Task<Found | undefined> {
  for (let failures = 0; failures < tries; ) {
    const tied = yield* nearestCells(moves, targets, mayReach, budget);
    if (tied.length > FEW) break;
    const routes: Found[] = [];
    for (const cell of tied) {
      const route = failures < tries && mayReach(cell) ? yield* routeTo([cell]) : null;
      if (route) routes.push(route);
      else if (route === undefined) failures++;
    }
    if (routes.length > 0 && failures < tries) return least(routes, (at) => at.cost ?? at.steps);
  }
  const costs = yield* flood();
  const tied = yield* nearestCells(moves, targets, (cell) => costs[cell] >= 0, budget);
  const ends = isFloodExact ? [least(tied, (cell) => costs[cell])] : tied;
  discard(costs);
  return yield* routeTo(ends);
}

/** The first of the least. Costs that differ only by the order of their sums are equal. */
function least<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  return items.reduce((a, b) => (costOf(b) < costOf(a) * (1 - 2 ** -44) ? b : a));
}
