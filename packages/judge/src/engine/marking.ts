// Compares an output with the right one.
import type { Wording } from "../wording";
import type { Case, Problem } from "./problem";

/** Whether an output is right and, from a problem with a checker, why not. */
export async function mark(
  problem: Problem,
  { question, expected }: Case,
  output: string,
): Promise<{ isRight: boolean; complaint?: Wording }> {
  const [printed, wanted] = [tidy(output), tidy(expected)];
  if (printed === wanted || !problem.checker) return { isRight: printed === wanted };
  const complaint = await problem.checker(question, printed, wanted);
  return complaint ? { isRight: false, complaint } : { isRight: true };
}

/** The first line, from 0, on which two outputs differ. */
export function firstDifference(expected: string, actual: string): number {
  const [wanted, printed] = [expected, actual].map((text) => tidy(text).split("\n"));
  const line = wanted.findIndex((text, at) => text !== printed[at]);
  return line < 0 ? wanted.length : line;
}

/** Output without what a judge ignores: CRLF, and space at the end of a line or of the whole. */
export function tidy(output: string): string {
  // Each lookbehind tries a stretch of space once, and not again from each of its characters.
  return output.replace(/(?<![ \t\r])[ \t\r]+(?=\n|$)/g, "").replace(/(?<!\n)\n+$/, "");
}
