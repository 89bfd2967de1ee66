import type { Trace } from "@gridwave/core/trace";

/**
 * A BFS that can be wound to any step at once. A state's *place* is its index in `order`, and
 * step n takes the state at place n − 1 from the queue.
 */
export interface Replay {
  readonly order: Int32Array;
  /** Each state's place plus 1; 0 if it never joined the queue. */
  readonly turns: Int32Array;
  /** For each place, the place of the state that put it there; −1 for the start. Never falls. */
  readonly parents: Int32Array;
  /** Where each depth ends in `order`. */
  readonly layers: Int32Array;
  /** The last step: the one at which the goal joins the queue, or the queue runs dry. */
  readonly steps: number;
  /** A shortest route's states; empty if there is none. */
  readonly route: Int32Array;
}

export function stepsOf({ order, route }: Trace): number {
  if (route.length === 0) return order.length;
  return route.length === 1 ? 0 : order.indexOf(route[route.length - 2]) + 1;
}

export function replayOf(trace: Trace, states: number): Replay {
  const order = trace.order.slice();
  const turns = new Int32Array(states);
  const parents = new Int32Array(order.length).fill(-1);
  for (let place = 0; place < order.length; place++) {
    turns[order[place]] = place + 1;
    if (place > 0) parents[place] = turns[trace.parentOf(order[place])] - 1;
  }
  const [layers, route] = [trace.layers.slice(), Int32Array.from(trace.route)];
  return { order, turns, parents, layers, steps: stepsOf(trace), route };
}
