import {
  type Cell,
  type Found,
  type KnightOptions,
  type KnightResult,
  knightPath,
  type Limit,
} from "@gridwave/core";
import { Budget, checkLimit, knightPathWithin } from "@gridwave/core/checks";
import { lineChunks } from "../text/chunks";
import { readRecords } from "../text/rows";
import { Scanner } from "../text/scanner";
import { INPUT_LIMITS, type Problem } from "./problem";

/** One board for each case. */
export type KnightQuestion = readonly KnightOptions[];

export type KnightAnswer = readonly Exclude<KnightResult, Limit>[];

/** A found route that is kept as its length, and is found again for whoever asks to see it. */
class CountedRoute implements Found<Cell> {
  readonly status = "found";

  constructor(
    readonly steps: number,
    private readonly board: KnightOptions,
  ) {}

  get path(): Cell[] {
    const result = knightPath(this.board);
    return result.status === "found" ? result.path : [];
  }

  toJSON(): Found<Cell> {
    return { status: this.status, steps: this.steps, path: this.path };
  }
}

export const knight: Problem<KnightQuestion, KnightAnswer> = {
  aliases: ["7562"],
  summary: "Count the fewest knight moves between two squares",
  sample: "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n",

  parse(text, { limits = INPUT_LIMITS } = {}) {
    const scanner = new Scanner(text).begin();
    const [count] = scanner.wholeNumbers(["cases"]);
    checkLimit(
      scanner.place,
      scanner.within(count, 1, Infinity, "a case count"),
      limits.cases,
      "cases",
    );
    const boards: KnightOptions[] = [];
    readRecords(scanner, count, "case", () => {
      const side = scanner.within(scanner.wholeNumbers(["side"])[0], 1, Infinity, "a side");
      checkLimit(scanner.place, side * side, limits.cells, "squares");
      const from = readSquare(scanner, side, "start");
      boards.push({ rows: side, cols: side, from, to: readSquare(scanner, side, "goal") });
    });
    return boards;
  },

  print(boards) {
    const caseAt = (index: number): string => {
      const {
        rows,
        from = { row: 0, col: 0 },
        to = { row: rows - 1, col: rows - 1 },
      } = boards[index];
      return `${rows}\n${from.row} ${from.col}\n${to.row} ${to.col}`;
    };
    return [`${boards.length}\n`, ...lineChunks(boards.length, caseAt)].join("");
  },

  solve(boards, options = {}) {
    const budget = new Budget(options);
    const answers: KnightAnswer[number][] = [];
    for (const board of boards) {
      const result = knightPathWithin(board, budget);
      if (result.status === "limit") return result;
      // The routes of many boards would take far more memory than their input.
      const isKept = boards.length === 1 || result.status !== "found";
      answers.push(isKept ? result : new CountedRoute(result.steps, board));
    }
    return answers;
  },

  printAnswer: (_, answers) =>
    lineChunks(answers.length, (index) =>
      answers[index].status === "found" ? answers[index].steps : -1,
    ),
};

function readSquare(scanner: Scanner, side: number, end: string): Cell {
  if (!scanner.nextLine()) throw scanner.expected(`the ${end} square`, "the end of the input");
  const [row, col] = scanner.wholeNumbers([`${end} row`, "column"]);
  return {
    row: scanner.within(row, 0, side - 1, "a row"),
    col: scanner.within(col, 0, side - 1, "a column"),
  };
}
