import { describeStepLimit } from "@gridwave/formats/problems";
import { DISTANCE, flag } from "../flags";
import { warn } from "../io/output";
import { withProgress } from "../io/progress";
import { explainBlockedEnd } from "./blocked-end";
import { diagonalFlag, gridFlags, heightUnitFlag, loadGrid } from "./grid-input";
import type { SolveCommand } from "./solve-command";

export const minRange: SolveCommand<"min-range"> = {
  flags: () =>
    gridFlags(
      "min-range",
      diagonalFlag(),
      flag("--max-step <N>", "forbid any step whose two values differ by more than N", DISTANCE),
      flag("--slack <N>", "widen the window by N each way, for a shorter route", DISTANCE),
      heightUnitFlag(),
    ),
  help: `
Input: n or R C, then the rows of numbers; the rows alone; or a heightmap file.
For a route that a person would walk, see gridwave trail.

Examples:
  gridwave min-range input.txt --show --explain
  printf '2\\n1 9\\n2 3\\n' | gridwave 1981
  gridwave min-range dem.tif --from 10,20 --to 300,400 --max-step 15 --out route.png`,

  async load([file], flags) {
    const { raster, from, to, isBig, caption, save } = await loadGrid("min-range", file, flags);
    const { diagonal, maxStep, slack } = flags;
    const ends = { from: from?.at(-1), to: to?.at(-1) };
    const question = { grid: raster.grid, ...ends, diagonal, maxStep, slack };
    return {
      question,
      isBig,
      caption,
      async finish(answer) {
        explainBlockedEnd("min-range", question, answer);
        const mayBeLong = isBig && answer.status !== "found";
        const limit = await withProgress("solving", mayBeLong, () =>
          describeStepLimit(question, answer),
        );
        if (limit)
          warn({
            en: `no route keeps to --max-step ${maxStep}; the least that gives one is ${limit.leastStep}`,
            ko: `--max-step ${maxStep} 조건에 맞는 경로가 없습니다. 경로가 생기는 가장 작은 값은 ${limit.leastStep}입니다`,
          });
        await save(answer);
      },
    };
  },
};
