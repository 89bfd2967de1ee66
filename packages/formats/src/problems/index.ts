export { readBarriers } from "./barriers";
export { type BlockedEnd, type Blocker, describeBlockedEnd } from "./blocked-end";
export { depths } from "./depths";
export { knight } from "./knight";
export { HEX_RADIUS, Layout } from "./layout";
export { minRange } from "./min-range";
export { describeNoTrail, type NoTrail } from "./no-trail";
export { path, spellCost } from "./path";
export { type InputLimits, isLimit } from "./problem";
export { describeStepLimit } from "./step-limit";
export {
  type Answers,
  type GridSolver,
  PROBLEM_NAMES,
  type ProblemName,
  problems,
  type Questions,
  SOLVER_NAMES,
  type SolverName,
  solvers,
} from "./table";
export { walkingTimesOf, withWaterClosed } from "./trail";
export { coveredFrom, wholeRoute } from "./unit";
export { Upload } from "./upload";
export { wallBreak } from "./wall-break";
