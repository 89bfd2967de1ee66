import { textOf } from "../engine/case";
import type { Exercise } from "../engine/exercise";
import { firstDifference } from "../engine/marking";
import { wordsOf } from "../engine/model";
import { readWhole } from "../input/input";
import { type Chapter, taped } from "../plain/tape";
import type { Failure } from "../report/report";
import type { Board } from "./board";
import { type Diagram, diagramOf, isDrawable } from "./diagram";

/** An exercise's plain search on one case, step by step. */
export interface Replay extends Diagram {
  readonly board: Board;
  readonly chapters: readonly Chapter[];
  /** The steps of all the chapters are counted together, from 0. */
  readonly lastStep: number;
  readonly output: string;
}

const MAX_VISITS = 30_000;
/** Merely reading a longer input would keep a page waiting. */
const MAX_INPUT_LENGTH = 500_000;

const hasCases = ({ input }: Exercise): boolean => input.layout[0].kind === "cases";

/**
 * Records the right search on one case of a valid input, counted from 0. Gives nothing if it is too
 * big to draw.
 *
 * @example
 * replayOf(exerciseNamed("1697"), "5 17\n")?.output // "4\n"
 */
export function replayOf(exercise: Exercise, input: string, which = 0): Replay | undefined {
  if (input.length > MAX_INPUT_LENGTH) return undefined;
  const whole = readWhole(exercise.input, input, exercise.id);
  const one = hasCases(exercise) ? (whole as unknown[])[which] : whole;
  const board = exercise.board(one);
  if (!isDrawable(board)) return undefined;
  const tape = taped(MAX_VISITS, () => exercise.plain(hasCases(exercise) ? [one] : one, {}));
  if (!tape) return undefined;
  const { chapters, result } = tape;
  const steps = chapters.flatMap((chapter) => chapter.steps);
  const reached = steps.flatMap(({ added }) => added.map(({ state }) => state));
  const diagram = diagramOf(board, reached);
  return (
    diagram && { ...diagram, board, chapters, lastStep: steps.length - 1, output: textOf(result) }
  );
}

/** How many cases an input has, and the first whose answer is wrong or missing, from 0. */
export function failedCase(
  exercise: Exercise,
  { expected, actual }: Pick<Failure, "expected" | "actual">,
): { count: number; failed: number } {
  if (!hasCases(exercise)) return { count: 1, failed: 0 };
  // Each case has a line of the right output, but a program may lay its answers out otherwise.
  const answers = expected.trimEnd().split("\n");
  const printed = wordsOf(actual);
  let next = 0;
  const wrong = answers.findIndex((line) => wordsOf(line).some((word) => word !== printed[next++]));
  const failed = wrong < 0 ? firstDifference(expected, actual) : wrong;
  return { count: answers.length, failed: Math.min(failed, answers.length - 1) };
}
