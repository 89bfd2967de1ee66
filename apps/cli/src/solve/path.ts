import { HEX_LAYOUTS, MAP_DIAGONALS } from "@gridwave/core/checks";
import { costPixels, type Pixels, spellCell } from "@gridwave/formats/paint";
import { type Questions, readBarriers, spellCost, wholeRoute } from "@gridwave/formats/problems";
import { Option } from "commander";
import { CliError } from "../errors";
import { CELL, COSTS, DISTANCE, flag, HEADINGS, NUMBER, several, WHOLE } from "../flags";
import { readInput } from "../io/input";
import { warn } from "../io/output";
import { explainBlockedEnd } from "./blocked-end";
import { diagonalFlag, gridFlags, loadGrid } from "./grid-input";
import type { SolveCommand } from "./solve-command";

export const path: SolveCommand<"path"> = {
  flags: () =>
    gridFlags(
      "path",
      flag(
        "--costs <TABLE>",
        'the cost of each value, as 0=1,2=5; or "values" (default: 0=1)',
        COSTS,
      ),
      diagonalFlag(MAP_DIAGONALS),
      flag("--diagonal-cost <N>", "a diagonal's length, from 1 to 2 (default: √2)", NUMBER),
      new Option("--hex <LAYOUT>", "take the cells as hexagons").choices(HEX_LAYOUTS),
      flag("--size <N>", "the unit covers N×N cells, from its top-left one", WHOLE),
      new Option("--barriers <FILE>", "a JSON list of forbidden steps, each { from, to }"),
      flag("--turn-cost <N>", "add this at each change of direction", DISTANCE),
      flag(
        "--headings <END=STEP>",
        "the step into the start or out of the goal, as from=0,1 or to=-1,0; repeatable",
        HEADINGS,
      ),
      flag("--avoid <ROW,COL>", "take this cell as a wall; repeatable", several(CELL)),
      flag("--within <N>", "end at most N steps from the goal, which may be a wall", WHOLE),
      flag("--max-cost <N>", "give up once every route left would cost more", DISTANCE),
      new Option("--closest", "with no route, go to the reachable cell nearest the goal"),
      new Option("--corners", "list only the ends and the bends, in JSON and CSV"),
    ),
  help: `
Input: rows of digits, . (0) and # (a wall), or of spaced numbers, with or without
R C above them; or a map file. A value that --costs leaves out is a wall. A step
costs its length times the cost of the cell entered. --from and --to may each be
repeated.

Examples:
  gridwave path input.txt --costs 0=1,2=5 --show
  printf '1 9\\n2 3\\n' | gridwave path --costs values
  gridwave path input.txt --hex odd-r --avoid 1,2 --show
  gridwave path city.map --from 10,20 --to 300,400 --diagonal open-corners --out route.png`,

  async load([file = "-"], flags) {
    const { costs, diagonal, diagonalCost, hex, size, turnCost } = flags;
    const { headings, avoid, within, maxCost, closest, corners } = flags;
    if (flags.barriers === "-" && file === "-")
      throw new CliError({
        en: "the map and --barriers cannot both be standard input",
        ko: "지도와 --barriers 파일을 둘 다 표준 입력으로 줄 수는 없습니다",
      });
    const others = flags.barriers === undefined ? [] : [flags.barriers];
    const { raster, isBig, caption, save, ...ends } = await loadGrid("path", file, flags, others);
    const [list] = others;
    const barriers =
      list === undefined ? list : readBarriers(await readInput(list), `--barriers ${list}`);
    const { grid } = raster;
    // A lone end is not a list, so that a message about it has no index.
    const [from, to] = [ends.from, ends.to].map((cells) =>
      cells?.length === 1 ? cells[0] : cells,
    );
    const map = { grid, costs, diagonal, diagonalCost, hex, size, barriers, turnCost };
    const query = { from, to, headings, avoid, within, maxCost, closest, corners };
    const question: Questions["path"] = { ...map, ...query };
    return {
      question,
      isBig,
      caption: (answer) =>
        caption(
          answer.status === "found"
            ? { ...answer, path: wholeRoute(answer.path, question) }
            : answer,
        ),
      finish(answer) {
        const ground = (): Pixels => costPixels(grid, costs);
        const nearby = answer.status === "found" ? undefined : answer.closest;
        if (!nearby) {
          explainBlockedEnd("path", question, answer);
          return save(answer, ground, question);
        }
        const end = spellCell(nearby.path[nearby.path.length - 1]);
        const cost = spellCost(nearby.cost);
        warn({
          en: `the goal cannot be reached; the closest cell is ${end}, at a cost of ${cost}`,
          ko: `도착점에 갈 수 없습니다. 가장 가까운 칸은 ${end}이고, 그 비용은 ${cost}입니다`,
        });
        return save({ status: "found", ...nearby }, ground, question);
      },
    };
  },
};
