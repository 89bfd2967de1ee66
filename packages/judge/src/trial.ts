import type { ProblemName } from "@gridwave/formats/problems";
import type { Case } from "./cases";

/** What happened when a program was run on one input. */
export interface Run {
  readonly ending: "exited" | "time-limit" | "memory-limit" | "output-limit" | "runtime-error";
  readonly output: string;
  /** What it wrote to standard error, and how it died. */
  readonly errors: string;
  readonly seconds: number;
}

export type Verdict = "no-failure" | "wrong-answer" | Exclude<Run["ending"], "exited">;

/** A learner's program. The judge never sees more of it than this. */
export interface Program {
  run(input: string): Promise<Run>;
  /** How many runs may go on at once. */
  readonly concurrency: number;
}

export interface Trial<Name extends ProblemName = ProblemName> extends Case<Name> {
  readonly run: Run;
  readonly verdict: Verdict;
}

export async function attempt<Name extends ProblemName>(
  program: Program,
  given: Case<Name>,
): Promise<Trial<Name>> {
  const run = await program.run(given.input);
  const isRight = tidy(run.output) === tidy(given.expected);
  return {
    ...given,
    run,
    verdict: run.ending === "exited" ? (isRight ? "no-failure" : "wrong-answer") : run.ending,
  };
}

/** Output without what a judge ignores: CRLF, and space at the end of a line or of the whole. */
export function tidy(output: string): string {
  return trimEnd(
    output
      .split("\n")
      .map((line) => trimEnd(line, " \t\r"))
      .join("\n"),
    "\n",
  );
}

function trimEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Tries cases in order, several at once, and takes no more once `isEnough` says so of one. */
export async function attemptEach<Name extends ProblemName>(
  program: Program,
  cases: Iterator<Case<Name>>,
  isEnough: (trial: Trial<Name>) => boolean,
): Promise<Trial<Name>[]> {
  const trials: Trial<Name>[] = [];
  let taken = 0;
  let isDone = false;
  const work = async (): Promise<void> => {
    while (!isDone) {
      const next = cases.next();
      if (next.done) return;
      const at = taken++;
      trials[at] = await attempt(program, next.value);
      if (isEnough(trials[at])) isDone = true;
    }
  };
  await Promise.all(Array.from({ length: program.concurrency }, work));
  return trials;
}
