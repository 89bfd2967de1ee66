import { type Hint, hintOf } from "../wording";
import { solved } from "./case";
import type { Exercise, Mistake } from "./exercise";
import { MODEL_SIZE, predict, STALL } from "./model";
import type { Case, SizedShape } from "./problem";
import { shaped } from "./recipes";
import { type Examiner, isRunaway, probeSeconds, type Trial } from "./trials";

/** The input that a mistake is not slow on may take this many probes' time. */
const CONTROL_PROBES = 3;

/**
 * Finds why a program passed a limit. Each slow mistake has an input that stops it and not those
 * after it in the list, so the first of those inputs that stops the program names its mistake.
 *
 * @param usual The seconds that it takes on a small input.
 */
export async function slowHints(
  exercise: Exercise,
  examiner: Examiner,
  failure: Trial,
  usual: number,
): Promise<Hint[]> {
  const caseOf = ([shape, size]: SizedShape): Case =>
    solved(exercise, shaped(exercise, { shape, size, seed: 0 }));
  const isSmall = failure.size <= MODEL_SIZE;
  const hasFinished = ([shape, size]: SizedShape): boolean =>
    examiner.trials.some(
      ({ recipe, run }) =>
        recipe?.shape === shape && recipe.size === size && run.ending === "exited",
    );

  async function has({ habits, isPossible, slow = {} }: Mistake<object>): Promise<boolean> {
    if (!slow.on || slow.clue || isPossible?.(examiner.program) === false) return false;
    // A small input stops a program only by a mistake whose model it stops too.
    const stalls = (variant: object): boolean => predict(exercise, variant, failure) === STALL;
    if (isSmall && !habits?.some(stalls)) return false;
    // A mistake with a model blows up, and would not have finished its own input in the suite.
    if (habits && hasFinished(slow.on)) return false;
    let seconds = probeSeconds(usual);
    if (slow.notOn) {
      const control = await examiner.run(caseOf(slow.notOn), CONTROL_PROBES * seconds);
      if (control.run.ending !== "exited") return false;
      seconds = probeSeconds(control.run.seconds);
    }
    const [probe] = await examiner.tryEach([caseOf(slow.on)], () => true, seconds);
    return isRunaway(probe) || probe.run.seconds > seconds;
  }

  for (const mistake of exercise.mistakes) if (await has(mistake)) return [hintOf(mistake)];
  return [];
}
