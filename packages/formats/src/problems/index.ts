export { describeBlockedEnd } from "./blocked-end";
export { depths } from "./depths";
export { knight } from "./knight";
export { minRange, optionsAsTyped } from "./min-range";
export { path, spellCost } from "./path";
export { type InputLimits, isLimit } from "./problem";
export { describeStepLimit } from "./step-limit";
export {
  type Answers,
  type GridProblem,
  type GridSolver,
  PROBLEM_NAMES,
  type ProblemName,
  problems,
  type Questions,
  SOLVER_NAMES,
  type SolverName,
  solvers,
} from "./table";
export { gradeAsLimit } from "./trail";
export { Upload } from "./upload";
export { wallBreak } from "./wall-break";
