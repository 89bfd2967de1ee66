export { type CheapestPathOptions, cheapestPath } from "./costs/cheapest-path";
export { type CostFieldOptions, type CostFieldResult, costField } from "./costs/cost-field";
export { Pathfinder, type PathfinderOptions } from "./costs/pathfinder";
export type { CheapestPathResult, PathQuery } from "./costs/router";
export type { CostRoute } from "./costs/step-search";
export type { Costs } from "./costs/terrain";
export { type ErrorCode, GridwaveError } from "./error";
export { type GraphDepthsOptions, type GraphDepthsResult, graphDepths } from "./graph/graph-depths";
export type { Band } from "./grid/band";
export {
  type DistanceFieldOptions,
  type DistanceFieldResult,
  distanceField,
} from "./grid/distance-field";
export { type Cell, cellAt, type Grid, gridFrom, type Size } from "./grid/grid";
export { type GridPathOptions, type GridPathResult, gridPath } from "./grid/grid-path";
export type { Diagonal } from "./grid/moves";
export { type Regions, type RegionsOptions, type RegionsResult, regions } from "./grid/regions";
export type { KnightOptions } from "./knight/board";
export { type KnightResult, knightPath } from "./knight/knight";
export {
  type MinRangeFound,
  type MinRangeOptions,
  type MinRangeResult,
  minRangePath,
} from "./min-range/min-range";
export type { Found, Limit, Route, SearchResult, Unreachable } from "./result";
export { type BfsOptions, bfs } from "./search/bfs";
export { type BfsIndexedOptions, type BfsIndexedResult, bfsIndexed } from "./search/bfs-indexed";
export { bfsLayers } from "./search/bfs-layers";
export type { BudgetOptions } from "./search/budget";
export {
  type DijkstraOptions,
  type DijkstraReachOptions,
  type DijkstraResult,
  dijkstra,
  dijkstraReach,
  type Reached,
} from "./search/dijkstra";
export type { Neighbors } from "./search/wave";
export type { CellSize } from "./trail/ground";
export {
  type Minimize,
  type TrailFound,
  type TrailOptions,
  type TrailResult,
  trailPath,
} from "./trail/trail";
export {
  type WallBreakOptions,
  type WallBreakResult,
  wallBreakPath,
} from "./wall-break/wall-break";
