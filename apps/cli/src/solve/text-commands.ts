import {
  type Answers,
  type ProblemName,
  problems,
  type Questions,
} from "@gridwave/formats/problems";
import { decodeText, jsonChunks } from "@gridwave/formats/text";
import { Option } from "commander";
import { CliError } from "../errors";
import { BOARD, CELL, flag, several } from "../flags";
import { readInput } from "../io/input";
import { withProgress } from "../io/progress";
import { BIG, type SolveCommand } from "./solve-command";

async function readQuestion<Name extends ProblemName>(
  name: Name,
  file?: string,
): Promise<Questions[Name]> {
  const bytes = await readInput(file);
  return withProgress("reading", bytes.length > 10 * BIG, () =>
    problems[name].parse(decodeText(bytes)),
  );
}

export const knight: SolveCommand<"knight"> = {
  flags: () => [
    flag("--board <RxC>", "ask about one board, in place of a file", BOARD),
    flag("--from <ROW,COL>", "the start on that board (default: top left)", several(CELL)),
    flag("--to <ROW,COL>", "the goal on that board (default: bottom right)", several(CELL)),
  ],
  help: `
Input: the number of cases; then for each, on three lines, the board's side, the
start and the goal.

Examples:
  gridwave knight input.txt
  gridwave knight --board 8x8 --from 0,0 --to 7,0 --show`,

  async load([file], { board, from, to }) {
    if (board && file)
      throw new CliError({
        en: "give --board or a file, not both",
        ko: "--board 옵션과 파일 중 하나만 주세요",
      });
    if (board) {
      const question = [{ ...board, from: from?.at(-1), to: to?.at(-1) }];
      return { question, isBig: false, json: ([answer]) => jsonChunks(answer) };
    }
    if (from || to)
      throw new CliError({
        en: "--from and --to need --board, such as --board 8x8",
        ko: "--from, --to 옵션에는 --board 옵션이 필요합니다 (예: --board 8x8)",
      });
    const question = await readQuestion("knight", file);
    return { question, isBig: question.length > 100, json: boardByBoard };
  },
};

/** So that one route is in memory at a time. */
function* boardByBoard(answers: Answers["knight"]): Generator<string> {
  for (const [at, answer] of answers.entries()) yield (at ? "," : "[") + JSON.stringify(answer);
  yield "]";
}

export const depths: SolveCommand<"depths"> = {
  flags: () => [new Option("--directed", "let an edge u v lead only from u to v")],
  help: `
Input: the vertex count, the edge count and the start; then an edge u v on each
line. Vertices count from 1, except in --json.

Examples:
  gridwave depths input.txt --show
  printf '3 1 1\\n1 2\\n' | gridwave 24446`,

  async load([file], { directed }) {
    const graph = await readQuestion("depths", file);
    return { question: { ...graph, directed }, isBig: graph.edges.length > 10 * BIG };
  },
};
