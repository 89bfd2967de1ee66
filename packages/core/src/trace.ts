// Records of the plain searches, for showing them step by step. Any release may change this entry.
export { graphTrace } from "./graph/graph-depths";
export { isInside } from "./grid/band";
export { knightTrace } from "./knight/knight";
export { type Fence, fenceOf } from "./min-range/fence";
export {
  bandTrace,
  type TextbookOutcome,
  type TextbookStep,
  textbookSteps,
} from "./min-range/textbook";
export type { Trace } from "./search/trace";
export { wallBreakTrace } from "./wall-break/wall-break";
