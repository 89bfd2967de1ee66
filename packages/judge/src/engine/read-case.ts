import { GridwaveError } from "@gridwave/core";
import { problems } from "@gridwave/formats/problems";
import { readWhole } from "../input/input";
import { InputError, Reader } from "../input/reader";
import { about } from "../wording";
import { answerTo, solved, unsolvedOf } from "./case";
import type { Exercise } from "./exercise";
import { firstDifference, mark, tidy } from "./marking";
import { BrokenProblem, type Case, type Problem } from "./problem";

/**
 * A case from someone's text. Throws an `InputError` if it breaks the problem's rules, or if the
 * `output` that came with it is wrong.
 */
export async function readCase(
  problem: Problem,
  text: string,
  { name, output }: { name?: string | undefined; output?: string | undefined } = {},
): Promise<Case> {
  try {
    const given = await validCase(problem, text);
    if (output !== undefined) await checkOutput(problem, given, output);
    return name === undefined ? given : { ...given, name };
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof BrokenProblem || name === undefined)
      throw error;
    throw new InputError(about(name, error.wording));
  }
}

/** A validator may want a space or a blank line at the end, or may refuse one that an editor left. */
async function validCase(problem: Problem, text: string): Promise<Case> {
  const unsolved = unsolvedOf(problem, readQuestion(problem, text));
  const answer = await answerTo(problem, unsolved);
  if ("expected" in answer) return { ...unsolved, ...answer };
  const tidied = `${tidy(text)}\n`;
  if (tidied !== text) return validCase(problem, tidied);
  throw new Reader("", problem.id).breach(answer.brokenRule);
}

/** `readCase` without a wait. */
export const exerciseCase = (exercise: Exercise, text: string): Case =>
  solved(exercise, unsolvedOf(exercise, readQuestion(exercise, text)));

function readQuestion({ id, input, solver }: Problem, text: string): unknown {
  const read = (source: string): unknown => readWhole(input, source, id);
  try {
    return read(text);
  } catch (error) {
    if (!solver) throw error;
    // A solver takes more spellings, such as # for a wall, and prints them as the exercise does.
    try {
      return read(problems[solver].print(problems[solver].parse(text) as never));
    } catch (other) {
      throw other instanceof GridwaveError ? error : other;
    }
  }
}

async function checkOutput(problem: Problem, given: Case, output: string): Promise<void> {
  const { isRight, complaint } = await mark(problem, given, output);
  if (isRight) return;
  const line = firstDifference(given.expected, output);
  const [wanted, found] = [given.expected, output].map((text) =>
    JSON.stringify((tidy(text).split("\n")[line] ?? "").slice(0, 40)),
  );
  const { en, ko } = complaint ?? {
    en: `line ${line + 1} should be ${wanted}, not ${found}`,
    ko: `${line + 1}번째 줄의 정답은 ${wanted}, 적힌 값은 ${found}`,
  };
  throw new InputError({
    en: `its expected output is wrong: ${en}`,
    ko: `함께 주어진 출력이 정답이 아닙니다: ${ko}`,
  });
}
