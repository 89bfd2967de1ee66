import { GridwaveError } from "@gridwave/core";
import { CommanderError } from "commander";
import { wordingOf } from "./errors";
import { EXIT } from "./exit-codes";
import { warn } from "./io/output";
import { createProgram } from "./program";

async function main(): Promise<void> {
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

void main();
