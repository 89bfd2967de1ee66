import type { CostTrace, Offer, Strategy } from "@gridwave/core/trace";
import type { Scenes } from "@gridwave/formats/scenes";
import { countBelow } from "../../search/frame";
import { type RouteShape, shapeOf } from "./route-shape";

/** One strategy's search, which can be wound to any step at once. Step n makes the n-th visit. */
export interface CostReplay extends Omit<CostTrace, "route"> {
  readonly strategy: Strategy;
  readonly route: Int32Array;
  readonly shape: RouteShape;
  /** Whether it takes a cell again for each heading, of which only the first is recorded. */
  readonly hasHeadings: boolean;
  /** By cell, the step that first queues it and the step that visits it. */
  readonly queuedAt: Int32Array;
  readonly visitedAt: Int32Array;
  /** By offer, the step that takes it from the queue or replaces it with a cheaper one. */
  readonly endsAt: Int32Array;
}

const NEVER = 2 ** 31 - 1;

export function costReplayOf(
  scene: Scenes["path"],
  strategy: Strategy,
  trace: CostTrace,
): CostReplay {
  const { order, offers, costs } = trace;
  const visitedAt = new Int32Array(costs.length).fill(NEVER);
  for (let at = 0; at < order.length; at++) visitedAt[order[at]] = at + 1;
  // Backwards, each offer ends where its cell's next began.
  const queuedAt = new Int32Array(costs.length).fill(NEVER);
  const endsAt = new Int32Array(offers.cells.length);
  for (let at = endsAt.length - 1; at >= 0; at--) {
    const cell = offers.cells[at];
    endsAt[at] = Math.min(queuedAt[cell], visitedAt[cell]);
    queuedAt[cell] = offers.joined[at];
  }
  const route = Int32Array.from(trace.route);
  const shape = shapeOf(scene, route);
  const hasHeadings = Boolean(scene.turnCost) && strategy !== "bfs";
  return { ...trace, strategy, route, shape, hasHeadings, queuedAt, visitedAt, endsAt };
}

export function costOf({ route, costs }: CostReplay): number {
  return costs[route[route.length - 1]];
}

/** The length of the queue after a step, and its first `most` entries. One pass, and no sort. */
export function queueAt(
  replay: CostReplay,
  step: number,
  most: number,
): { length: number; front: (Offer & { isNew: boolean })[] } {
  const { endsAt, visitedAt } = replay;
  const { cells, costs, priorities, joined } = replay.offers;
  const isBefore = (a: number, b: number): boolean =>
    (priorities[a] - priorities[b] || visitedAt[cells[a]] - visitedAt[cells[b]]) < 0;
  const front: number[] = [];
  let length = 0;
  for (let at = 0, end = countBelow(joined, step + 1); at < end; at++) {
    if (endsAt[at] <= step) continue;
    length++;
    let place = front.length;
    while (place > 0 && isBefore(at, front[place - 1])) place--;
    if (place < most) front.splice(place, 0, at);
    if (front.length > most) front.pop();
  }
  return {
    length,
    front: front.map((at) => ({
      cell: cells[at],
      cost: costs[at],
      priority: priorities[at],
      isNew: joined[at] === step,
    })),
  };
}

/** How many cells a step queued for the first time, and how many it found a cheaper way to. */
export function offersAt(
  { offers: { cells, joined }, queuedAt }: CostReplay,
  step: number,
): [added: number, improved: number] {
  const offered = cells.subarray(countBelow(joined, step), countBelow(joined, step + 1));
  const added = offered.filter((cell) => queuedAt[cell] === step).length;
  return [added, offered.length - added];
}

/**
 * The cells from the start to the one that a step visits. With headings only the last step is
 * known, since the cell before may have been left on a later visit than its first.
 */
export function wayAt({ order, parents, hasHeadings }: CostReplay, step: number): Int32Array {
  const way: number[] = [];
  const most = hasHeadings ? 2 : Infinity;
  for (let cell = order[step - 1]; cell >= 0 && way.length < most; cell = parents[cell])
    way.push(cell);
  return Int32Array.from(way).reverse();
}
