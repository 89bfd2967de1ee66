import { DEFAULT_TURN_COST, MINIMIZE } from "@gridwave/core/checks";
import { Option } from "commander";
import { DISTANCE, flag } from "../flags";
import { gridFlags } from "./grid-input";
import type { SolveCommand } from "./solve-command";
import { viaFlags, walkerFlags } from "./walk-flags";

export const trail: SolveCommand<"trail"> = {
  takesTiles: true,
  flags: () =>
    gridFlags(
      "trail",
      ...viaFlags(),
      new Option("--minimize <WHAT>", "what to have least of, time by default").choices(MINIMIZE),
      flag(
        "--turn-cost <MINUTES>",
        `what turning right round counts as (default: ${DEFAULT_TURN_COST})`,
        DISTANCE,
      ),
      ...walkerFlags(),
    ),
  help: `
Input: a heightmap file, its tiles or a VRT of them, or rows of heights with --cell-size.
Results are in metres. --minimize peak finds the lowest pass.

Examples:
  gridwave trail input.txt --cell-size 30 --via 2,10 --show
  gridwave trail dem.tif --from-lonlat -112.987,37.2 --to-lonlat -112.947,37.285 \\
    --max-grade 10 --avoid lakes.geojson --out trail.gpx --out trail.png`,

  load: async (files, flags) => (await import("./trail-load")).loadTrail(files, flags),
};
