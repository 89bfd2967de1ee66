// Simple changes of an output, which any exercise's program may make beside the mistakes of its search.
import { textOf } from "./case";
import type { Exercise, Mistake } from "./exercise";
import { tidy } from "./marking";
import { predict, variantsOf } from "./model";
import type { Trial } from "./trials";

interface Slips {
  /** Is added to each number that is an answer. */
  addsToOutput?: number;
  /** Is printed where there is no answer. */
  printsForNone?: string;
}

const linesOf = (text: string): string[] => tidy(text).split("\n");
const meansNone = (line: string): boolean => line === "-1" || /^\D+$/.test(line);

const offset = (by: 1 | -1): Mistake<Slips> => ({
  id: by > 0 ? "one-too-many" : "one-too-few",
  message: {
    en: `The count that it prints is one too ${by > 0 ? "many" : "few"}. Check what it starts from, and what is added before it is printed.`,
    ko: `출력하는 값이 1 ${by > 0 ? "큽니다" : "작습니다"}. 몇부터 세는지, 출력하기 전에 무엇을 더하거나 빼는지 확인하세요.`,
  },
  habits: [{ addsToOutput: by }],
});

/** The one line that the program printed for each of several that mean "there is no answer". */
function otherNone(trials: readonly Trial[]): Mistake<Slips>[] {
  const pairs = trials.flatMap(({ expected, run }) => {
    const [wanted, printed] = [expected, run.output].map(linesOf);
    return wanted.length === printed.length
      ? wanted.flatMap((line, at) => (meansNone(line) ? [[line, printed[at]]] : []))
      : [];
  });
  if (pairs.length < 2 || pairs.some(([, printed]) => printed !== pairs[0][1])) return [];
  const [[wanted, printed]] = pairs;
  const shown = printed.slice(0, 30);
  const message = {
    en: `It prints ${shown || "nothing"} where there is no answer. It should print ${wanted}.`,
    ko: `답이 없을 때 ${shown ? `출력하는 값은 ${shown}입니다` : "아무것도 출력하지 않습니다"}. 이때 출력해야 하는 값은 ${wanted}입니다.`,
  };
  return [{ id: "wrong-value-for-none", message, habits: [{ printsForNone: printed }] }];
}

/** The exercise with those slips for further mistakes that none of its own looks like on these trials. */
export function withSlips(exercise: Exercise, trials: readonly Trial[]): Exercise {
  if (exercise.checker) return exercise;
  const slipping: Exercise = {
    ...exercise,
    plain(question, habits: Slips) {
      const { addsToOutput = 0, printsForNone } = habits;
      const printed = exercise.plain(question, habits);
      if (!addsToOutput && printsForNone === undefined) return printed;
      return linesOf(textOf(printed)).map((line) =>
        meansNone(line)
          ? (printsForNone ?? line)
          : line.replace(/-?\d+/g, (number) => `${Number(number) + addsToOutput}`),
      );
    },
  };
  const others = [{}, ...variantsOf(exercise).map(({ habits }) => habits)];
  const isNew = ({ habits: [own] = [] }: Mistake<Slips>): boolean =>
    !others.some((habits) =>
      trials.every((trial) => predict(slipping, habits, trial) === predict(slipping, own, trial)),
    );
  const exited = trials.filter(({ run }) => run.ending === "exited");
  const slips = [...otherNone(exited), offset(1), offset(-1)].filter(isNew);
  return { ...slipping, mistakes: [...exercise.mistakes, ...slips] };
}
