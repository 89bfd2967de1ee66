export { generate, readCase, shapeNames } from "./cases";
export { check, type Outcome, type Progress } from "./check";
export type { Diagnosis } from "./diagnose";
export type { Language } from "./exercise";
export { exerciseNamed } from "./exercises/table";
export { isBigInput, report } from "./report";
export type { Program, Run, Trial } from "./trial";
