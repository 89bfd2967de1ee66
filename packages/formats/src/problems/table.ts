import { type DepthsAnswer, type DepthsQuestion, depths } from "./depths";
import { type KnightAnswer, type KnightQuestion, knight } from "./knight";
import { type MinRangeAnswer, type MinRangeQuestion, minRange } from "./min-range";
import { type PathAnswer, type PathQuestion, path } from "./path";
import type { Problem, Solver } from "./problem";
import { type TrailAnswer, type TrailQuestion, trail } from "./trail";
import { type WallBreakAnswer, type WallBreakQuestion, wallBreak } from "./wall-break";

export interface Questions {
  "min-range": MinRangeQuestion;
  "wall-break": WallBreakQuestion;
  knight: KnightQuestion;
  depths: DepthsQuestion;
  path: PathQuestion;
  trail: TrailQuestion;
}

export interface Answers {
  "min-range": MinRangeAnswer;
  "wall-break": WallBreakAnswer;
  knight: KnightAnswer;
  depths: DepthsAnswer;
  path: PathAnswer;
  trail: TrailAnswer;
}

export type SolverName = keyof Questions;

/** The solvers that are also a judge's problems. */
export type ProblemName = Exclude<SolverName, "path" | "trail">;

/** The solvers whose question is a grid of values. */
export type GridSolver = Exclude<SolverName, "knight" | "depths">;

export const problems: { [Name in ProblemName]: Problem<Questions[Name], Answers[Name]> } = {
  "min-range": minRange,
  "wall-break": wallBreak,
  knight,
  depths,
};

export const PROBLEM_NAMES = Object.keys(problems) as ProblemName[];

type Solvers = {
  [Name in SolverName]: Solver<Questions[Name], Answers[Name]> &
    Partial<Problem<Questions[Name], Answers[Name]>>;
};

export const solvers: Solvers = {
  "min-range": minRange,
  "wall-break": wallBreak,
  knight,
  depths,
  path,
  trail,
};

export const SOLVER_NAMES = Object.keys(solvers) as SolverName[];
