export {
  type CheckOptions,
  checkProgram,
  compileFailure,
  judgeOutput,
  type Progress,
} from "./engine/check";
export { lineAtFault } from "./engine/crashes";
export type { Exercise } from "./engine/exercise";
export { BrokenProblem, type Case, type Problem } from "./engine/problem";
export {
  type CompilerWarning,
  type Program,
  RUN_LIMITS,
  type Run,
  type RunOptions,
} from "./engine/program";
export { exerciseCase, readCase } from "./engine/read-case";
export { generate, type SuiteRecipe, shapeNames, suiteCases, suiteOf } from "./engine/suite";
export { exerciseNamed } from "./exercises/names";
export { COURSE, EXERCISES } from "./exercises/table";
export type { Layout } from "./input/part";
export { InputError } from "./input/reader";
export type { Panel, Place } from "./replay/diagram";
export { chapterStarts, type Frame, frameAt } from "./replay/frame";
export { failedCase, type Replay, replayOf } from "./replay/replay";
export { classCsv } from "./report/class/csv";
export { classPage } from "./report/class/page";
export { type ClassEntry, classRow, classTable } from "./report/class/table";
export { classLines, classSummary } from "./report/class/text";
export { reportJson } from "./report/json";
export type { Picture } from "./report/pictures";
export * from "./report/report";
export { describeProblem, problemText } from "./report/statement";
export { evidenceText, excerpts, reportText } from "./report/text";
export { HEADINGS, headline, VERDICTS } from "./report/words";
export type { Hint, Language, Wording } from "./wording";
