import type { ProblemName } from "@gridwave/formats/problems";
import { type Case, caseOf } from "./cases";
import type { Exercise } from "./exercise";
import { attemptEach, type Program, type Trial } from "./trial";

/**
 * Makes a failing case simpler for as long as it stays valid and fails in the same way.
 *
 * @param isLate Whether the time for shrinking has run out.
 * @param onTrial Is told of every run, and of the smallest failure so far.
 */
export async function shrink<Name extends ProblemName>(
  exercise: Exercise<Name>,
  program: Program,
  failure: Trial<Name>,
  isLate: () => boolean,
  onTrial: (trial: Trial<Name>, smallest: Trial<Name>) => void,
): Promise<Trial<Name>> {
  let smallest = failure;
  const tried = new Set([failure.input]);
  const failsAlike = (trial: Trial<Name>): boolean => trial.verdict === failure.verdict;

  function* candidates(): Generator<Case<Name>> {
    for (const question of exercise.simpler(smallest.question)) {
      if (isLate()) return;
      if (exercise.brokenRule(question)) continue;
      const candidate = caseOf(exercise, question);
      if (!tried.has(candidate.input)) yield candidate;
    }
  }

  for (;;) {
    const trials = await attemptEach(program, candidates(), failsAlike);
    for (const trial of trials) onTrial(trial, smallest);
    const at = trials.findIndex(failsAlike);
    if (at < 0) return smallest;
    // Those after it were run only by the luck of timing, which must not steer the search.
    for (const { input } of trials.slice(0, at + 1)) tried.add(input);
    smallest = trials[at];
  }
}
