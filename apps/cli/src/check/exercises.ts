import { COURSE, describeProblem, EXERCISES, problemText } from "@gridwave/judge";
import { send, withNewlines } from "../io/output";
import { language } from "../language";
import { caseIn } from "./cases";
import type { CheckFlags } from "./flags";
import { openProblem } from "./problem";

const NEXT = {
  en: "Read one with `gridwave exercises NUMBER`. Check a program with `gridwave check NUMBER FILE`.",
  ko: "문제 보기: `gridwave exercises 번호`, 프로그램 검사: `gridwave check 번호 파일`",
};

export async function runExercises(word: string | undefined, flags: CheckFlags): Promise<void> {
  if (word === undefined && !flags.json) return send(withNewlines(course()));
  const problems = word === undefined ? EXERCISES : [await openProblem(word, flags)];
  const all = await Promise.all(problems.map((problem) => describeProblem(problem, language())));
  if (flags.json) send([`${JSON.stringify(word === undefined ? all : all[0])}\n`]);
  else send(withNewlines(problemText(all[0], language())));
}

function* course(): Generator<string> {
  const width = Math.max(...EXERCISES.map(({ name }) => name.length));
  for (const { topic, exercises } of COURSE) {
    yield topic[language()];
    for (const { id, name, title } of exercises)
      yield `${id.padStart(7)}  ${name.padEnd(width)}  ${title[language()]}`;
    yield "";
  }
  yield NEXT[language()];
}

export async function runAnswer(word: string, file: string, flags: CheckFlags): Promise<void> {
  send([(await caseIn(await openProblem(word, flags, false), file)).expected]);
}
