import { type Command, Option } from "commander";
import { CELL, filesFlag, flag, LON_LAT, MINUTES, several } from "../flags";
import { readingFlags } from "./grid-input";
import { searchFlags, TILES } from "./solve";
import type { Flags } from "./solve-command";
import { walkerFlags } from "./walk-flags";

const HELP = `
Input: as for trail. It prints the area within each time of the nearest start.

Examples:
  gridwave reach input.txt --cell-size 30 --from 4,6 --minutes 2,4 --show
  gridwave reach dem.tif --from-lonlat -112.987,37.2 --minutes 30,60 --out reach.geojson`;

export function addReachCommand(program: Command): void {
  const command = program
    .command("reach")
    .description("Find how far one can walk in a given time")
    .argument(...TILES);
  if (!process.argv.includes("reach")) return;
  const options = [
    new Option("--json", "print the areas as JSON"),
    ...searchFlags(),
    flag("--minutes <N,…>", "the times to walk for (default: 60)", MINUTES),
    flag("--from <ROW,COL>", "a start, from 0 (default: top left); repeatable", several(CELL)),
    flag("--from-lonlat <LON,LAT>", "a start, on a georeferenced file", several(LON_LAT)).conflicts(
      "from",
    ),
    ...walkerFlags(),
    ...readingFlags("trail"),
    filesFlag("--out <FILE>", "save the times as .tif, .geojson or .png; repeatable"),
  ];
  for (const option of options) command.addOption(option);
  command
    .addHelpText("after", HELP)
    .action(async (files: string[], flags: Flags<"trail">) =>
      (await import("./reach-run")).runReach(files, flags),
    );
}
