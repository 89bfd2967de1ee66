import { type Case, validCases } from "./case";
import { type Deadline, type Examiner, probeSeconds, type Trial } from "./trials";

/** Makes a failing case simpler for as long as it stays valid and fails in the same way. */
export async function shrink(
  examiner: Examiner,
  failure: Trial,
  isLate: Deadline,
  onSmaller: (smallest: Trial) => void,
): Promise<Trial> {
  const { exercise } = examiner;
  const failsAlike = ({ verdict }: Trial): boolean => verdict === failure.verdict;

  function* inTime(questions: Iterable<unknown>): Generator<unknown> {
    for (const question of questions) {
      if (isLate()) return;
      yield question;
    }
  }
  const candidates = ({ question }: Case): Iterable<Case> =>
    validCases(exercise, inTime(exercise.input.simpler(question)));

  for (let smallest = failure; ; ) {
    onSmaller(smallest);
    const seconds = probeSeconds(failure.run.seconds);
    const trials = await examiner.tryEach(candidates(smallest), failsAlike, seconds);
    const smaller = trials.find(failsAlike);
    if (!smaller) return smallest;
    smallest = smaller;
  }
}
