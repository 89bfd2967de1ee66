import { type Command, Option } from "commander";
import { flag, POSITIVE, WHOLE } from "../flags";
import type { CheckFlags, GenFlags } from "./flags";

const PROBLEM_HELP = "a problem's name or number; 14442 is wall-break with K";

const CHECK_HELP = `
The program runs with your rights: this is not a sandbox.

Examples:
  gridwave check 2206 Main.java
  gridwave check min-range main.cpp --save-input failing.txt
  gridwave check min-range main.cpp --input failing.txt
  gridwave check knight -- ./target/release/knight`;

const GEN_HELP = `
Examples:
  gridwave gen 2206 --seed 7
  gridwave gen min-range --shape snake --size 100 > input.txt`;

/** The judge is loaded only when one of these runs, so that solving starts fast. */
export function addJudgeCommands(program: Command): void {
  program
    .command("check")
    .description("Find a small input that your own program gets wrong")
    .usage(
      "[options] <problem> <source file>\n       gridwave check [options] <problem> -- <command...>",
    )
    .argument("<problem>", PROBLEM_HELP)
    .argument("<program...>", "a Java, C, C++, Python or JavaScript file; or any command, after --")
    .option("--json", "print the verdict as JSON")
    .addOption(flag("--seed <N>", "repeat the cases of an earlier check", WHOLE))
    .addOption(
      flag(
        "--time-limit <S>",
        "seconds a case (default: 2; Java 5; Python and JavaScript 8)",
        POSITIVE,
      ),
    )
    .addOption(flag("--memory-limit <MB>", "megabytes (default: 512)", POSITIVE))
    .option("--save-input <FILE>", "save the failing input")
    .option("--input <FILE>", "try only this input")
    .addHelpText("after", CHECK_HELP)
    .action(async (problem: string, words: string[], flags: CheckFlags) => {
      const { runCheck } = await import("./check");
      await runCheck(problem, words, process.argv.includes("--"), flags);
    });

  program
    .command("gen")
    .description("Print an input within the judge's limits")
    .argument("<problem>", PROBLEM_HELP)
    .addOption(flag("--seed <N>", "the same seed gives the same input (default: a new one)", WHOLE))
    .addOption(flag("--size <N>", "the side of the grid or board, or the vertex count", WHOLE))
    .addOption(
      new Option("--shape <NAME>", "the kind of input; any wrong name lists the right ones"),
    )
    .addHelpText("after", GEN_HELP)
    .action(async (problem: string, flags: GenFlags) =>
      (await import("./gen")).runGen(problem, flags),
    );
}
