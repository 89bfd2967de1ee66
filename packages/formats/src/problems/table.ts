import { type DepthsAnswer, type DepthsQuestion, depths } from "./depths";
import { type KnightAnswer, type KnightQuestion, knight } from "./knight";
import { type MinRangeAnswer, type MinRangeQuestion, minRange } from "./min-range";
import type { Problem } from "./problem";
import { type WallBreakAnswer, type WallBreakQuestion, wallBreak } from "./wall-break";

export interface Questions {
  "min-range": MinRangeQuestion;
  "wall-break": WallBreakQuestion;
  knight: KnightQuestion;
  depths: DepthsQuestion;
}

export interface Answers {
  "min-range": MinRangeAnswer;
  "wall-break": WallBreakAnswer;
  knight: KnightAnswer;
  depths: DepthsAnswer;
}

export type ProblemName = keyof Questions;

/** The problems whose question is a grid of values. */
export type GridProblem = "min-range" | "wall-break";

export const problems: { [Name in ProblemName]: Problem<Questions[Name], Answers[Name]> } = {
  "min-range": minRange,
  "wall-break": wallBreak,
  knight,
  depths,
};

export const PROBLEM_NAMES = Object.keys(problems) as ProblemName[];
