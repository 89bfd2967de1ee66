import { mismatch } from "@gridwave/core/checks";
import type { ProblemName } from "@gridwave/formats/problems";
import type { Exercise } from "../exercise";
import { depthsExercise } from "./depths";
import { knightExercise } from "./knight";
import { minRangeExercise } from "./min-range";
import { manyWallsExercise, oneWallExercise } from "./wall-break";

/** Each problem's exercises. Its name stands for the first. */
const BY_PROBLEM: { [Name in ProblemName]: Exercise<Name>[] } = {
  "min-range": [minRangeExercise],
  "wall-break": [oneWallExercise, manyWallsExercise],
  knight: [knightExercise],
  depths: [depthsExercise],
};

export const EXERCISES = Object.values(BY_PROBLEM).flat() as Exercise[];

/** The exercise that a problem's name or a judge's number stands for. */
export function exerciseNamed(name: string): Exercise {
  const exercise = EXERCISES.find(({ id, problem }) => id === name || problem === name);
  if (exercise) return exercise;
  const names = [...Object.keys(BY_PROBLEM), ...EXERCISES.map(({ id }) => id)];
  throw mismatch("bad-option", "problem", `one of ${names.join(", ")}`, name);
}
