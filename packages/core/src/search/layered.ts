import { mismatch } from "../error";
import { checkCap } from "../limits";
import { found, limit, type SearchResult, unreachable } from "../result";
import type { Budget, BudgetOptions } from "./budget";

export type Key = string | number | bigint;

/** The default `maxWork` of a search that keeps its states in a `Set` or a `Map`. */
export const DEFAULT_WORK = 4_194_304;

export interface DepthOptions extends BudgetOptions {
  /** The most steps to look ahead. If states remain beyond it, the result is `"limit"`. */
  maxDepth?: number | undefined;
}

/** A search as the toolkit drives it, whatever its states are. */
export interface Layered<State, Layer> {
  readonly budget: Budget;
  frontier(): Layer;
  /** The route to a goal in the frontier, if it holds one. */
  route(): State[] | undefined;
  /** Moves the frontier one step out. Returns false if nothing new was reached. */
  advance(): boolean;
}

/** Yields each layer, and returns how the search ended. */
export function* layersOf<State, Layer extends ArrayLike<State>>(
  search: Layered<State, Layer>,
  maxDepth: number,
): Generator<Layer, SearchResult<State>, void> {
  for (let depth = 0; ; depth++) {
    const route = search.budget.run(search.route);
    if (route && "status" in route) return route;
    const layer = search.frontier();
    if (layer.length > 0) yield layer;
    if (route) return found(route);
    if (!search.advance()) return unreachable();
    if (depth === maxDepth) return limit("maxDepth");
  }
}

/** Runs a search to its end without making its layers. */
export function resultOf<State>(
  search: Layered<State, unknown>,
  maxDepth: number,
): SearchResult<State> {
  const layers = layersOf({ ...search, frontier: (): State[] => [] }, maxDepth);
  for (;;) {
    const step = layers.next();
    if (step.done) return step.value;
  }
}

/** Checks what every toolkit search is given, and returns its depth cap. */
export function checkSearch(options: DepthOptions & { from: unknown; neighbors: unknown }): number {
  const { from, neighbors, maxDepth = Infinity } = options;
  if (!isIterable(from)) {
    throw mismatch("bad-option", "from", "a list of start states", from);
  }
  if (typeof neighbors !== "function") {
    throw mismatch("bad-option", "neighbors", "a function", neighbors);
  }
  checkCap("maxDepth", maxDepth);
  return maxDepth;
}

/** A string is iterable too, but here it is a state that lacks its brackets. */
export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}
