import { GridwaveError } from "@gridwave/core";
import { SOLVER_NAMES } from "@gridwave/formats/problems";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addJudgeCommands } from "./check/commands";
import { wordingOf } from "./errors";
import { EXIT } from "./exit-codes";
import { STDERR, send, warn } from "./io/output";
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

export async function runProgram(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (error instanceof GridwaveError) warn(await wordingOf(error));
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return;
    // With no command, it has printed the help.
    else if (error.code !== "commander.help")
      warn((await import("./translate")).usageWording(error));
    process.exitCode = EXIT.badInput;
  }
}

function createProgram(): Command {
  const program = new Command("gridwave")
    .description("Solve, show and explain grid and BFS problems, and check your own program.")
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => send([text]),
      writeErr: (text) => send([text], STDERR),
      // `runProgram` words the error that follows.
      outputError: () => {},
    })
    .addHelpText("after", FOOTER);
  for (const name of SOLVER_NAMES) addSolveCommand(program, name);
  addReachCommand(program);
  addJudgeCommands(program);
  return program;
}
