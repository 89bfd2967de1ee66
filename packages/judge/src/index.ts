export { type Case, generate, readCase, shapeNames } from "./cases";
export { check, type Outcome, type Progress } from "./check";
export type { Diagnosis } from "./diagnose";
export type { Exercise, Language } from "./exercise";
export { EXERCISES, exerciseNamed } from "./exercises/table";
export { isBigInput, report } from "./report";
export type { Program, Run, Trial } from "./trial";
