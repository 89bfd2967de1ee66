import type { Limit } from "@gridwave/core";
import { isLimit, problems, type SolverName, solvers } from "@gridwave/formats/problems";
import { jsonChunks, type Wording } from "@gridwave/formats/text";
import { type Command, Option } from "commander";
import { EXIT } from "../exit-codes";
import { flag, WHOLE } from "../flags";
import { send, warn } from "../io/output";
import { withProgress } from "../io/progress";
import { commands } from "./commands";
import { namingFlags } from "./flag-names";
import type { Flags } from "./solve-command";

const FILE = ["[file]", "the input; standard input if left out"] as const;
export const TILES = ["[file...]", "the input, or its tiles; standard input if left out"] as const;

export function searchFlags(): Option[] {
  return [
    new Option("--show", "draw the answer"),
    flag("--max-work <N>", "give up after visiting N states", WHOLE),
  ];
}

export function addSolveCommand(program: Command, name: SolverName): void {
  const { summary, aliases = [] } = solvers[name];
  const [input, meaning] = commands[name].takesTiles ? TILES : FILE;
  const command = program
    .command(name)
    .aliases([...aliases])
    .description(summary + (aliases.length > 1 ? ` (also ${aliases.slice(1).join(", ")})` : ""))
    .argument(input, meaning)
    .option("--json", "print the whole result, with the route, as JSON");
  // Declaring every command's flags would take longer than solving a small input.
  if (![name, ...aliases].some((word) => process.argv.includes(word))) return;
  for (const option of searchFlags()) command.addOption(option);
  command
    .addHelpText("after", commands[name].help)
    .action((_, flags: Flags) => solve(name, command.args, flags, command.options));
  if (name in problems) command.option("--explain", "narrate the textbook search");
  for (const option of commands[name].flags()) command.addOption(option);
}

async function solve<Name extends SolverName>(
  name: Name,
  files: string[],
  flags: Flags<Name>,
  options: readonly Option[],
): Promise<void> {
  const solver = solvers[name];
  const loaded = await commands[name].load(files, flags);
  const { question } = loaded;
  const answer =
    loaded.answer ??
    (await withProgress("solving", loaded.isBig, () =>
      namingFlags(options, () => solver.solve(question, { maxWork: flags.maxWork })),
    ));
  if (isLimit(answer)) return reportLimit(answer, flags);

  await loaded.finish?.(answer);
  send(
    flags.json
      ? (loaded.json?.(answer) ?? jsonChunks(answer))
      : solver.printAnswer(question, answer),
  );
  if (flags.json) send(["\n"]);
  if (flags.explain || flags.show) await (await import("./show")).show(name, loaded, answer, flags);
}

export function reportLimit(answer: Limit, flags: Flags): void {
  process.exitCode = EXIT.limit;
  warn(spellLimit(answer, flags));
  if (flags.json) send([`${JSON.stringify(answer)}\n`]);
}

function spellLimit({ limit }: Limit, { maxCost }: Flags): Wording {
  if (limit === "maxCost") {
    return {
      en: `no route costs ${maxCost} or less; raise --max-cost to look further`,
      ko: `비용이 ${maxCost} 이하인 경로가 없습니다. 더 찾으려면 --max-cost 값을 높이세요`,
    };
  }
  if (limit === "maxRoute") {
    return {
      en: "the route is past the limit of 16777216 cells",
      ko: "경로가 한도인 16777216칸을 넘습니다",
    };
  }
  return {
    en: "stopped at the work limit before the answer was known; raise it with --max-work",
    ko: "답을 찾기 전에 작업량 한도에 닿아 멈췄습니다. --max-work 값을 높이세요",
  };
}
