import {
  COURSE,
  describeExercise,
  EXERCISES,
  type Exercise,
  exerciseNamed,
  exerciseText,
} from "@gridwave/judge";
import { send, withNewlines } from "../io/output";
import { caseIn } from "./cases";
import { language } from "./locale";

const NEXT = {
  en: "Read one with `gridwave exercises NUMBER`. Check a program with `gridwave check NUMBER FILE`.",
  ko: "문제 보기: `gridwave exercises 번호`, 프로그램 검사: `gridwave check 번호 파일`",
};

export function runExercises(problem: string | undefined, json = false): void {
  const one = problem === undefined ? undefined : exerciseNamed(problem);
  const describe = (exercise: Exercise): object => describeExercise(exercise, language);
  if (json) send([`${JSON.stringify(one ? describe(one) : EXERCISES.map(describe))}\n`]);
  else send(withNewlines(one ? exerciseText(one, language) : course()));
}

function* course(): Generator<string> {
  const width = Math.max(...EXERCISES.map(({ name }) => name.length));
  for (const { topic, exercises } of COURSE) {
    yield topic[language];
    for (const { id, name, title } of exercises)
      yield `${id.padStart(7)}  ${name.padEnd(width)}  ${title[language]}`;
    yield "";
  }
  yield NEXT[language];
}

export async function runAnswer(problem: string, file = "-"): Promise<void> {
  send([(await caseIn(exerciseNamed(problem), file)).expected]);
}
