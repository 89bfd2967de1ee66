import type { ProblemName } from "@gridwave/formats/problems";
import type { Exercise, Wording } from "./exercise";
import { type Trial, tidy } from "./trial";

/** A mistake that has an `id`, or else only a pattern that the runs show. */
export interface Diagnosis {
  readonly id?: string;
  readonly message: Wording;
}

/** Fewer runs than this could fit a model or a pattern by chance. */
const LEAST_EVIDENCE = 8;

const EXTRA_OUTPUT: Diagnosis = {
  id: "extra-output",
  message: {
    en: "The right answer is there, with other output beside it. Remove prompts and debugging prints, or send them to standard error.",
    ko: "정답은 들어 있지만 다른 출력이 섞여 있습니다. 안내 문구나 디버그 출력을 지우거나 표준 오류로 보내세요.",
  },
};

const wordsOf = (text: string): string[] => text.match(/-?\d+|[^\s\d]/g) ?? [];

/** Says what is wrong only if it accounts for every one of the runs, right and wrong. */
export function diagnose<Name extends ProblemName>(
  exercise: Exercise<Name>,
  trials: readonly Trial<Name>[],
): Diagnosis | undefined {
  if (trials.length < LEAST_EVIDENCE) return undefined;
  const wrong = trials.filter(({ verdict }) => verdict !== "no-failure");
  if (wrong.length === 0) return undefined;
  if (wrong.every(({ verdict }) => verdict === "wrong-answer")) {
    // The failures go first, since they rule most models out at once.
    const ordered = [...new Set([...wrong, ...trials])];
    const mistake = exercise.mistakes.find(({ models }) =>
      models.some((model) =>
        ordered.every(
          ({ question, run }) => [model(question)].flat().join("\n") === tidy(run.output),
        ),
      ),
    );
    if (mistake) return { id: mistake.id, message: mistake.message };
    if (wrong.every(hasExtraOutput)) return EXTRA_OUTPUT;
    const message = outputPattern(trials, wrong);
    if (message) return { message };
  }
  return traitPattern(exercise, trials, wrong);
}

function hasExtraOutput({ expected, run }: Trial): boolean {
  const [wanted, printed] = [wordsOf(expected), wordsOf(run.output)];
  let matched = 0;
  for (const word of printed) if (word === wanted[matched]) matched++;
  return matched === wanted.length && printed.length > wanted.length;
}

function outputPattern(trials: readonly Trial[], wrong: readonly Trial[]): Wording | undefined {
  if (wrong.every(({ expected, run }) => wordsOf(expected).join() === wordsOf(run.output).join())) {
    return {
      en: "The numbers are right, but not their layout: print each on a line of its own, with nothing before it.",
      ko: "값은 맞지만 형식이 다릅니다. 앞에 공백 없이 한 줄에 하나씩 출력하세요.",
    };
  }
  const outputs = new Set(trials.map(({ run }) => tidy(run.output)));
  if (outputs.size === 1) {
    return outputs.has("")
      ? { en: "It never printed anything.", ko: "아무것도 출력하지 않았습니다." }
      : { en: "It printed the same for every input.", ko: "모든 입력에 같은 값을 출력했습니다." };
  }
  const errors = new Set(
    wrong.flatMap(({ expected, run }) => {
      const [wanted, printed] = [wordsOf(expected), wordsOf(run.output)];
      if (wanted.length !== printed.length) return [NaN];
      return wanted
        .map((word, at) => Number(printed[at]) - Number(word))
        .filter((error) => error !== 0);
    }),
  );
  const [error] = errors;
  if (errors.size > 1 || Math.abs(error) !== 1 || wrong.length < 3) return undefined;
  return {
    en: `Whenever it was wrong, it was one too ${error < 0 ? "few" : "many"}.`,
    ko: `틀릴 때마다 정답보다 1 ${error < 0 ? "작았습니다" : "컸습니다"}.`,
  };
}

function traitPattern<Name extends ProblemName>(
  exercise: Exercise<Name>,
  trials: readonly Trial<Name>[],
  wrong: readonly Trial<Name>[],
): Diagnosis | undefined {
  for (const { when, holds } of exercise.traits) {
    const has = ({ question, answer }: Trial<Name>): boolean => holds(question, answer);
    if (!wrong.every(has)) continue;
    // How likely the failures were to miss all the other cases by luck.
    const share = trials.filter(has).length / trials.length;
    if (share ** wrong.length > 0.05) continue;
    return {
      message: {
        en: `In ${trials.length} runs it was wrong only when ${when.en}.`,
        ko: `${trials.length}번 실행하는 동안 ${when.ko}만 틀렸습니다.`,
      },
    };
  }
  return undefined;
}
