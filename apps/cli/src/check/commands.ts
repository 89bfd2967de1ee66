import { type Command, Option } from "commander";
import { filesFlag, flag, POSITIVE, WHOLE } from "../flags";
import type { CheckFlags, GenFlags } from "./flags";

const PROBLEM_HELP =
  "an exercise's number or name (`gridwave exercises` lists them), or a problem's folder";
const TRUST_HELP = "run the programs unconfined, with your rights";

const CHECK_HELP = `
A source file is built and run confined: it sees none of your files or variables, and no network.
Where that is not available, one program runs with your rights and several are refused.
A command after -- is never confined.

Examples:
  gridwave check 2206 Main.java
  gridwave check min-range main.cpp --save-input failing.txt
  gridwave check min-range main.cpp --input failing.txt
  gridwave check 2206 Main.java --watch
  gridwave check ./my-problem main.py
  gridwave check 7576 submissions --all --out class.html
  gridwave check knight -- ./target/release/knight      (in PowerShell, write '--')`;

const GEN_HELP = `
Examples:
  gridwave gen 2206 --seed 7
  gridwave gen min-range --shape snake --size 100 > input.txt
  gridwave gen 7576 --suite cases`;

/** The judge is loaded only when one of these runs, so that solving starts fast. */
export function addJudgeCommands(program: Command): void {
  program
    .command("exercises")
    .description("List the exercises, or give one's statement, limits and sample")
    .argument("[problem]", "an exercise's number or name, or a problem's folder")
    .option("--json", "print as JSON")
    .option("--trust", TRUST_HELP)
    .action(async (problem: string | undefined, flags: CheckFlags) =>
      (await import("./exercises")).runExercises(problem, flags),
    );

  program
    .command("check")
    .description("Find a small input that your own program gets wrong, or check a whole class")
    .usage(
      "[options] <problem> <file or folder...>\n       gridwave check [options] <problem> -- <command...>",
    )
    .argument("<problem>", PROBLEM_HELP)
    .argument(
      "<program...>",
      "Java, C, C++, Python, JavaScript, Kotlin, Rust or Go files, or folders or zips of them; or any command, after --",
    )
    .option("--json", "print the verdict as JSON")
    .addOption(flag("--seed <N>", "repeat the cases of an earlier check", WHOLE))
    .addOption(
      flag(
        "--time-limit <S>",
        "CPU seconds a case (default: 2; Java, Kotlin and Go 5; Python and JavaScript 8)",
        POSITIVE,
      ),
    )
    .addOption(flag("--memory-limit <MB>", "megabytes (default: 512)", POSITIVE))
    .option("--save-input <FILE>", "save the failing input")
    .addOption(filesFlag("--input <FILE>", "try only this input; may be repeated"))
    .option("--all", "go on past a failure, and count the cases passed")
    .option("--cases <DIR>", "also try the .in files in this folder")
    .option("--out <FILE>", "save the table of results as .csv or .html")
    .addOption(
      new Option(
        "--show-repair",
        "show the edit that mends it; in a class, look for one",
      ).conflicts("explain"),
    )
    .option("--no-explain", "look for no cause")
    .option("--watch", "check again at each save, the last failing input first")
    .option("--trust", TRUST_HELP)
    .addHelpText("after", CHECK_HELP)
    .action(async (problem: string, words: string[], flags: CheckFlags) => {
      const { runCheck } = await import("./check");
      await runCheck(problem, words, process.argv.includes("--"), flags);
    });

  program
    .command("answer")
    .description("Print the right output for a problem's input")
    .argument("<problem>", PROBLEM_HELP)
    .argument("[file]", "the input (default: standard input)")
    .option("--trust", TRUST_HELP)
    .action(async (problem: string, file: string | undefined, flags: CheckFlags) =>
      (await import("./exercises")).runAnswer(problem, file ?? "-", flags),
    );

  program
    .command("gen")
    .description("Print an input within a problem's limits")
    .argument("<problem>", PROBLEM_HELP)
    .addOption(flag("--seed <N>", "the same seed gives the same input (default: a new one)", WHOLE))
    .addOption(flag("--size <N>", "the side of the grid or board, or the vertex count", WHOLE))
    .option("--shape <NAME>", "the kind of input; any wrong name lists the right ones")
    .addOption(
      new Option("--suite <DIR>", "write all of a check's cases as .in and .out files").conflicts([
        "size",
        "shape",
      ]),
    )
    .option("--trust", TRUST_HELP)
    .addHelpText("after", GEN_HELP)
    .action(async (problem: string, flags: GenFlags) =>
      (await import("./gen")).runGen(problem, flags),
    );

  program
    .command("new")
    .description("Write a small problem to start your own from")
    .argument("<folder>", "a new or empty folder")
    .action(async (folder: string) => (await import("./folder/new")).runNew(folder));

  program
    .command("verify")
    .description("Test a problem's folder: its inputs, its right programs and its wrong ones")
    .argument("<folder>", "the problem's folder")
    .addOption(flag("--seed <N>", "try other cases (default: 1)", WHOLE))
    .option("--trust", TRUST_HELP)
    .action(async (folder: string, flags: CheckFlags) =>
      (await import("./folder/verify")).runVerify(folder, flags),
    );
}
