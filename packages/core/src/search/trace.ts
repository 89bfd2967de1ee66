import { Budget } from "./budget";
import type { Wave } from "./wave";

/** The record of a plain BFS, for showing it. It stops with the layer that holds the goal. */
export interface Trace {
  /** The states reached, in the order that they joined the queue. */
  readonly order: Int32Array;
  /** Where each layer ends in `order`. */
  readonly layers: Int32Array;
  /** The states of a shortest route; empty if there is none. */
  readonly route: readonly number[];
  /** The state that put this one in the queue; −1 for a start. */
  parentOf(state: number): number;
}

/** The most states that a trace may range over. */
export const MAX_TRACE_STATES = 16_777_216;

export function traceOf(wave: Wave, isGoal?: (state: number) => boolean): Trace {
  const budget = new Budget({});
  const route = budget.trace(wave.seek(budget, isGoal), wave.parentOf, (state) => state);
  return { order: wave.order, layers: wave.layers, route, parentOf: wave.parentOf };
}
