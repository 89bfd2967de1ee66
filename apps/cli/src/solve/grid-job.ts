import { existsSync } from "node:fs";
import { extname } from "node:path";
import { GridwaveError } from "@gridwave/core";
import { DIAGONALS } from "@gridwave/core/checks";
import { spellCell } from "@gridwave/formats/paint";
import {
  type Answers,
  decodeText,
  describeBlockedEnd,
  type GridProblem,
  type Questions,
} from "@gridwave/formats/problems";
import {
  formatNames,
  gridReader,
  knownLocator,
  locatorOf,
  type Raster,
  routeWriter,
} from "@gridwave/formats/raster";
import { Option } from "commander";
import { CELL, flag } from "../flags";
import { isSameFile, readInput, replaceFile } from "../io/files";
import { warn } from "../io/output";
import { withProgress } from "../io/progress";
import { BIG, type Flags, type Job } from "./solver";

export function gridFlags(problem: GridProblem): Option[] {
  return [
    flag("--from <ROW,COL>", "the start, counted from 0 (default: top left)", CELL),
    flag("--to <ROW,COL>", "the goal (default: bottom right)", CELL),
    new Option("--diagonal <MODE>", "when to step diagonally").choices(DIAGONALS),
    new Option(
      "--input-format <NAME>",
      `in place of the file's extension: ${formatNames(problem).join(", ")}`,
    ),
    new Option("--out <FILE>", "save the route as .png, .csv, .json or .geojson"),
  ];
}

/** Reads a grid in any format. All that can be refused is refused before the search. */
export async function loadGridJob<Name extends GridProblem>(
  problem: Name,
  file: string | undefined,
  flags: Flags,
): Promise<Job<Name>> {
  const { out, diagonal, maxStep, slack, fromLonlat, toLonlat } = flags;
  const writerFor = out === undefined ? undefined : routeWriter(out);
  if (file && out && isSameFile(file, out)) {
    throw new GridwaveError("bad-option", `--out would overwrite the input, ${file}`);
  }
  const read = gridReader(problem, { name: file, format: flags.inputFormat, noData: flags.nodata });
  const bytes = await readInput(file);
  const raster = await withCrs(
    await withProgress("reading", bytes.length > 4 * BIG, () => read(bytes)),
    file,
    flags.crs,
  );
  for (const note of raster.notes ?? []) warn(note);

  const from = fromLonlat
    ? (await locatorOf(raster)).cellAt(fromLonlat, "--from-lonlat")
    : flags.from;
  const to = toLonlat ? (await locatorOf(raster)).cellAt(toLonlat, "--to-lonlat") : flags.to;
  const write = await writerFor?.(raster);
  const { grid } = raster;
  const question = {
    grid,
    from,
    to,
    diagonal,
    maxStep,
    slack,
    maxBreaks: flags.maxBreaks ?? raster.maxBreaks,
  };
  const isBig = grid.values.length > BIG;

  return {
    question,
    isBig,
    async caption(answer: Answers[GridProblem]) {
      const locator = await knownLocator(raster);
      return locator && answer.status === "found"
        ? [`${locator.metresAlong(answer.path)} m on the map`]
        : [];
    },
    async finish(answer: Answers[GridProblem]) {
      explainBlockedEnd(problem, question, answer);
      if (!out || !write) return;
      if (answer.status === "found")
        await withProgress("writing", isBig, () => replaceFile(out, write(answer)));
      else warn(`there is no route, so ${out} was not written`);
    },
  };
}

/** The raster with its coordinate system: `--crs`, else a `.prj` beside the file, else its own. */
async function withCrs(
  raster: Raster,
  file: string | undefined,
  named: string | undefined,
): Promise<Raster> {
  const { georeference } = raster;
  if (!georeference) return raster;
  const stem = file?.slice(0, file.length - extname(file).length);
  const prj = stem && [`${stem}.prj`, `${stem}.PRJ`].find((name) => existsSync(name));
  const crs = named ?? (prj ? decodeText(await readInput(prj)).trim() : georeference.crs);
  return { ...raster, georeference: { ...georeference, crs } };
}

function explainBlockedEnd(
  problem: GridProblem,
  question: Questions[GridProblem],
  answer: Answers[GridProblem],
): void {
  const blocked = describeBlockedEnd(problem, question, answer);
  if (!blocked) return;
  const { end, cell, isNoData, nearest } = blocked;
  const advice = nearest
    ? `the nearest usable cell is ${spellCell(nearest)} (--${end} ${spellCell(nearest)})`
    : "the grid has no usable cell";
  warn(
    `the ${end === "from" ? "start" : "goal"} ${spellCell(cell)} is ${isNoData ? "no-data" : "a wall"}; ${advice}`,
  );
}
