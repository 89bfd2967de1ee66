import { quote } from "@gridwave/core/checks";
import leven from "leven";
import type { Exercise } from "../engine/exercise";
import { InputError } from "../input/reader";
import { EXERCISES } from "./table";

const NEAREST = 3;

const digitsOf = (text: string): string => [...text].sort().join("");

/** The exercises whose number, name or title is most like `text`, the nearest first. */
function nearestExercises(text: string): Exercise[] {
  const typed = text.slice(0, 100).toLowerCase();
  const gapOf = ({ id, name, title }: Exercise): number =>
    Math.min(
      // Digits in the wrong order are one slip, however many edits would mend them.
      digitsOf(id) === digitsOf(typed) ? 0 : Infinity,
      ...[id, name, ...name.split("-"), title.en.toLowerCase(), title.ko].map((word) =>
        typed.length > 1 && word.includes(typed)
          ? 0
          : leven(typed, word) / Math.max(typed.length, word.length),
      ),
    );
  return EXERCISES.toSorted((a, b) => gapOf(a) - gapOf(b)).slice(0, NEAREST);
}

/** The exercise that a number or a name stands for. */
export function exerciseNamed(text: string): Exercise {
  const exercise = EXERCISES.find(({ id, name }) => id === text || name === text);
  if (exercise) return exercise;
  const nearest = nearestExercises(text)
    .map(({ id, name }) => `${id} ${name}`)
    .join(", ");
  throw new InputError(
    {
      en: `there is no exercise ${quote(text)}; the nearest are ${nearest}`,
      ko: `${quote(text)} 문제는 없습니다. 비슷한 문제: ${nearest}`,
    },
    "bad-option",
  );
}
