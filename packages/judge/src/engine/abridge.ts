import { tidy } from "./marking";
import type { Case } from "./problem";
import type { Run } from "./program";

/** Characters kept at each end of an output, beyond the length of the right one. */
const OUTPUT_MARGIN = 2048;
/** Characters kept at each end of the errors. */
const ERRORS_ROOM = 4096;

/**
 * A run in a size that its case decides, and not its program. An output that could be right stays
 * whole. Of a longer one, the start has the first difference and the end has any answer after it.
 */
export const abridge = (run: Run, { expected }: Case): Run => ({
  ...run,
  output: bothEnds(run.output, expected.length + OUTPUT_MARGIN),
  errors: bothEnds(run.errors, ERRORS_ROOM),
});

function bothEnds(text: string, room: number): string {
  if (text.length <= 2 * room) return text;
  // Only a text that is mostly trailing space has to be read to its end.
  const start = tidy(text.slice(0, 4 * room));
  const head = start.length > 2 * room ? start : tidy(text);
  const parts =
    head.length > 2 * room ? [head.slice(0, room), "…", text.trimEnd().slice(-room)] : [head, ""];
  // Joining makes a copy. A slice would keep the whole text alive.
  return parts.join("\n");
}
