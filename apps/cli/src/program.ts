import { SOLVER_NAMES } from "@gridwave/formats/problems";
import { Command } from "commander";
import { version } from "../package.json";
import { addJudgeCommands } from "./check/commands";
import { STDERR, send } from "./io/output";
import { addReachCommand } from "./solve/reach";
import { addSolveCommand } from "./solve/solve";

const FOOTER = `
Examples:
  gridwave min-range input.txt --show
  gridwave knight --board 8x8 --from 0,0 --to 7,0
  gridwave path city.map --diagonal open-corners
  gridwave trail dem.tif --max-grade 10 --out trail.gpx
  gridwave check 2206 Main.java

Exit codes: 0 answered (-1 for no route), 1 check failed, 2 bad input, 3 work limit reached.`;

export function createProgram(): Command {
  const program = new Command("gridwave")
    .description("Solve, show and explain grid and BFS problems, and check your own program.")
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => send([text]),
      writeErr: (text) => send([text], STDERR),
      // `main` words the error that follows.
      outputError: () => {},
    })
    .addHelpText("after", FOOTER);
  for (const name of SOLVER_NAMES) addSolveCommand(program, name);
  addReachCommand(program);
  addJudgeCommands(program);
  return program;
}
