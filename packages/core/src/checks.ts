// The library's rules about values, for gridwave's own parsers. Any release may change this entry.

export { Prices, WALL } from "./costs/prices";
export { mismatch, quote } from "./error";
export { flatEdges } from "./graph/adjacency";
export { checkSize, endsOf } from "./grid/grid";
export { knightPathWithin } from "./knight/knight";
export { checkLimit, SIZE_LIMITS, type SizeLimits } from "./limits";
export { free, withinMemory } from "./memory";
export { extentOf } from "./min-range/query";
export { HEX_LAYOUTS } from "./moves/hex";
export { DIAGONALS, MAP_DIAGONALS } from "./moves/steps";
export { Budget } from "./search/budget";
export { DEFAULT_MAX_SLOPE, Ground } from "./trail/ground";
export { MINIMIZE } from "./trail/planner";
export { trailAround } from "./trail/trail";
export { DEFAULT_TURN_COST, METRES_A_MINUTE, turnMinutes } from "./trail/turns";
export type { Surroundings } from "./trail/walker";
export { walkingTimesAround } from "./trail/walking-times";
export { Water } from "./trail/water";
