import { flag, WHOLE } from "../flags";
import { explainBlockedEnd } from "./blocked-end";
import { diagonalFlag, gridFlags, loadGrid } from "./grid-input";
import type { SolveCommand } from "./solve-command";

export const wallBreak: SolveCommand<"wall-break"> = {
  flags: () =>
    gridFlags(
      "wall-break",
      diagonalFlag(),
      flag("--max-breaks <K>", "the most walls to break (default: the header's K, or 1)", WHOLE),
    ),
  help: `
Input: N M or N M K, then rows of 0 and 1 (spaced or not) or of . and #; the rows
alone; or a map file.

Examples:
  gridwave wall-break input.txt --show
  printf '.#.\\n.#.\\n' | gridwave 2206 --explain
  gridwave wall-break city.map --max-breaks 3 --out route.png`,

  async load([file], flags) {
    const { raster, from, to, isBig, caption, save } = await loadGrid("wall-break", file, flags);
    const { diagonal, maxBreaks = raster.maxBreaks } = flags;
    const question = { grid: raster.grid, from: from?.at(-1), to: to?.at(-1), diagonal, maxBreaks };
    return {
      question,
      isBig,
      caption,
      finish(answer) {
        explainBlockedEnd("wall-break", question, answer);
        return save(answer);
      },
    };
  },
};
