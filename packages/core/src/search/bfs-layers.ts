import type { SearchResult } from "../result";
import { type BfsOptions, keyedSearch } from "./bfs";
import { type BfsIndexedOptions, indexedSearch } from "./bfs-indexed";
import { checkSearch, layersOf } from "./layered";

/**
 * Yields the states at depth 0, 1, 2 and so on, working out each layer only when it is asked
 * for. Takes the options of `bfs` or, with `size`, of `bfsIndexed`, and costs the same. The
 * generator's return value is the search's result.
 *
 * @example
 * const layers = bfsLayers({ from: [1], neighbors: (n) => [n + 1, n * 2], maxDepth: 2 });
 * console.log([...layers]); // → [ [ 1 ], [ 2 ], [ 3, 4 ] ]
 */
export function bfsLayers(
  options: BfsIndexedOptions,
): Generator<Int32Array, SearchResult<number>, void>;
export function bfsLayers<State>(
  options: BfsOptions<State>,
): Generator<State[], SearchResult<State>, void>;
export function bfsLayers<State>(
  options: BfsOptions<State> | BfsIndexedOptions,
): Generator<unknown, SearchResult<unknown>, void> {
  const maxDepth = checkSearch(options);
  return "size" in options
    ? layersOf(indexedSearch(options), maxDepth)
    : layersOf(keyedSearch(options), maxDepth);
}
