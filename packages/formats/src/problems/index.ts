export { decodeText, MAX_INPUT_BYTES } from "../text/decode";
export { jsonChunks, occurrences, rowsOf } from "../text/json";
export { asTyped, counted, difference, readNumber } from "../text/numbers";
export { describeBlockedEnd } from "./blocked-end";
export { optionsAsTyped } from "./min-range";
export { type InputLimits, isLimit } from "./problem";
export {
  type Answers,
  type GridProblem,
  PROBLEM_NAMES,
  type ProblemName,
  problems,
  type Questions,
} from "./table";
export { Upload } from "./upload";
