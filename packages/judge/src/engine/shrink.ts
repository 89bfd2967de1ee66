import { bySize, caseOf, unsolvedOf } from "./case";
import { BrokenProblem, type Case, type PendingCase } from "./problem";
import { deadline } from "./scheduling";
import type { Suite } from "./suite";
import { type Examiner, probeSeconds, type Trial } from "./trials";

/** The least of so many generated failures is taken, unless one is already this short. */
const GENERATED_FAILURES = 5;
const SHORT_LENGTH = 60;

/** Makes a failing case simpler for as long as it stays valid and fails in the same way. */
export async function shrink(
  examiner: Examiner,
  failure: Trial,
  { suite, milliseconds }: { suite: Suite; milliseconds: number },
  onSmaller: (smallest: Trial) => void,
): Promise<Trial> {
  const { problem } = examiner;
  const failsAlike = ({ verdict }: Trial): boolean => verdict === failure.verdict;
  const seconds = probeSeconds(failure.run.seconds);

  // A generator's text can be edited only blindly, so its other seeds come first.
  const found = [failure];
  if (problem.supplies?.length && failure.input.length > SHORT_LENGTH) {
    const others = suite.cases(["small", "extra"], deadline(2 * milliseconds));
    const isEnough = (trial: Trial): boolean =>
      failsAlike(trial) &&
      (found.push(trial) > GENERATED_FAILURES || trial.input.length <= SHORT_LENGTH);
    await examiner.tryEach(others, isEnough, seconds);
  }

  const isLate = deadline(milliseconds);
  function* candidates({ question }: Case): Generator<PendingCase> {
    for (const simpler of problem.input.simpler(question)) {
      if (isLate()) return;
      if (!problem.input.brokenRule(simpler))
        yield caseOf(problem, unsolvedOf(problem, simpler)).catch(passOver);
    }
  }
  for (let [smallest] = found.sort(bySize); ; ) {
    onSmaller(smallest);
    const trials = await examiner.tryEach(candidates(smallest), failsAlike, seconds);
    const smaller = trials.find(failsAlike);
    if (!smaller) return smallest;
    smallest = smaller;
  }
}

/** An edit can break a promise that no validator tests, and that the right program relies on. */
function passOver(error: unknown): undefined {
  if (error instanceof BrokenProblem) return undefined;
  throw error;
}
