import { drawings, explanations } from "@gridwave/formats/paint";
import type { Answers, SolverName } from "@gridwave/formats/problems";
import { STDERR, STDOUT, screenOf, send, withNewlines } from "../io/output";
import type { Flags, LoadedQuestion } from "./solve-command";

/** Prints what `--explain` and `--show` ask for. */
export async function show<Name extends SolverName>(
  name: Name,
  loaded: LoadedQuestion<Name>,
  answer: Answers[Name],
  flags: Flags,
): Promise<void> {
  // Beside JSON, prose goes to standard error so that the output still parses.
  const stream = flags.json ? STDERR : STDOUT;
  const screen = screenOf(stream);
  const explain = explanations[name];
  if (flags.explain && explain) {
    send(["\n"], stream);
    send(withNewlines(explain(loaded.question, screen.width)), stream);
  }
  if (flags.show) {
    const caption = (await loaded.caption?.(answer)) ?? [];
    const drawing =
      loaded.draw?.(answer, screen) ?? drawings[name](loaded.question, answer, screen);
    send(withNewlines(["", ...drawing, ...caption]), stream);
  }
}
