// What gridwave's own apps need beyond the public API. Any release may change it.
export { mismatch, quote } from "./error";
export { flatEdges } from "./graph/adjacency";
export { graphStory } from "./graph/graph-depths";
export { cellAt, checkSize, endsOf, type Size } from "./grid/grid";
export { DIAGONALS } from "./grid/moves";
export { isInside, type Window } from "./grid/window";
export { knightPathWithin, knightStory } from "./knight/knight";
export { checkLimit, SIZE_LIMITS, type SizeLimits } from "./limits";
export { extentOf } from "./min-range/crossing";
export { type Fence, fenceOf } from "./min-range/fence";
export type { MinRangeFound } from "./min-range/min-range";
export {
  type TextbookOutcome,
  type TextbookStep,
  textbookSteps,
  windowStory,
} from "./min-range/textbook";
export type { Limit, Unreachable } from "./result";
export { Budget, type BudgetOptions } from "./search/budget";
export type { Story } from "./search/story";
export { wallBreakStory } from "./wall-break/wall-break";
