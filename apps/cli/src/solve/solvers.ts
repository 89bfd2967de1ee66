import { GridwaveError } from "@gridwave/core";
import { decodeText, type ProblemName, problems, type Questions } from "@gridwave/formats/problems";
import { Option } from "commander";
import { BOARD, CELL, DISTANCE, EPSG, flag, LON_LAT, NUMBER, WHOLE } from "../flags";
import { readInput } from "../io/files";
import { withProgress } from "../io/progress";
import { gridFlags, loadGridJob } from "./grid-job";
import { BIG, type Solver } from "./solver";

async function readQuestion<Name extends ProblemName>(
  name: Name,
  file?: string,
): Promise<Questions[Name]> {
  const bytes = await readInput(file);
  return withProgress("reading", bytes.length > 10 * BIG, () =>
    problems[name].parse(decodeText(bytes)),
  );
}

export const solvers: { [Name in ProblemName]: Solver<Name> } = {
  "min-range": {
    flags: () => [
      ...gridFlags("min-range"),
      flag("--max-step <N>", "forbid any step whose two values differ by more than N", DISTANCE),
      flag("--slack <N>", "widen the window by N each way, for a shorter route", DISTANCE),
      flag("--nodata <N>", "take this value as no-data", NUMBER),
      flag("--from-lonlat <LON,LAT>", "the start, on a georeferenced file", LON_LAT).conflicts(
        "from",
      ),
      flag("--to-lonlat <LON,LAT>", "the goal, on a georeferenced file", LON_LAT).conflicts("to"),
      flag("--crs <EPSG:N>", "the file's coordinate system", EPSG),
    ],
    help: `
Input: n or R C, then the rows of numbers; the rows alone; or a heightmap file.

Examples:
  gridwave min-range input.txt --show --explain
  printf '2\\n1 9\\n2 3\\n' | gridwave 1981
  gridwave min-range dem.tif --from 10,20 --to 300,400 --max-step 15 --out route.png`,
    load: (file, flags) => loadGridJob("min-range", file, flags),
  },

  "wall-break": {
    flags: () => [
      ...gridFlags("wall-break"),
      flag("--max-breaks <K>", "the most walls to break (default: the header's K, or 1)", WHOLE),
    ],
    help: `
Input: N M or N M K, then rows of 0 and 1 (spaced or not) or of . and #; the rows
alone; or a map file.

Examples:
  gridwave wall-break input.txt --show
  printf '.#.\\n.#.\\n' | gridwave 2206 --explain
  gridwave wall-break city.map --max-breaks 3 --out route.png`,
    load: (file, flags) => loadGridJob("wall-break", file, flags),
  },

  knight: {
    flags: () => [
      flag("--board <RxC>", "ask about one board, in place of a file", BOARD),
      flag("--from <ROW,COL>", "the start on that board (default: top left)", CELL),
      flag("--to <ROW,COL>", "the goal on that board (default: bottom right)", CELL),
    ],
    help: `
Input: the number of cases; then for each, on three lines, the board's side, the
start and the goal.

Examples:
  gridwave knight input.txt
  gridwave knight --board 8x8 --from 0,0 --to 7,0 --show`,
    async load(file, { board, from, to }) {
      if (board && file) throw new GridwaveError("bad-option", "give --board or a file, not both");
      if (board)
        return { question: [{ ...board, from, to }], isBig: false, json: ([answer]) => answer };
      if (from || to)
        throw new GridwaveError("bad-option", "--from and --to need --board, such as --board 8x8");
      const question = await readQuestion("knight", file);
      return { question, isBig: question.length > 100 };
    },
  },

  depths: {
    flags: () => [new Option("--directed", "let an edge u v lead only from u to v")],
    help: `
Input: the vertex count, the edge count and the start; then an edge u v on each
line. Vertices count from 1, except in --json.

Examples:
  gridwave depths input.txt --show
  printf '3 1 1\\n1 2\\n' | gridwave 24446`,
    async load(file, { directed }) {
      const graph = await readQuestion("depths", file);
      return { question: { ...graph, directed }, isBig: graph.edges.length > 10 * BIG };
    },
  },
};
