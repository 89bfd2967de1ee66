import { STDERR, send } from "../io/output";
import { CLEAR_LINE } from "../io/progress";

/** Replaces the progress line, on a terminal. An empty one clears it. */
export function showStatus(status: string): void {
  if (process.stderr.isTTY) send([CLEAR_LINE + status], STDERR);
}
