import type { KnightOptions } from "@gridwave/core";
import { extentOf } from "@gridwave/core/checks";
import type { Answers, Questions, SolverName } from "../problems/table";
import { asTyped, decimalsOf, difference, roundTo } from "../text/numbers";
import type { Legend } from "./legends";
import { drawPath } from "./path-drawing";
import { routeProfile } from "./route-profile";
import {
  drawCells,
  drawKey,
  drawMap,
  drawNumbers,
  endMarks,
  fitList,
  type Glyph,
  legendOf,
  ROUTE,
  routeKey,
  type Screen,
  spellCell,
} from "./screen";
import { drawTrail } from "./trail-drawing";

type Drawing<Name extends SolverName> = (
  question: Questions[Name],
  answer: Answers[Name],
  screen: Screen,
) => string[];

const MAX_BOARDS = 10;

const drawMinRange: Drawing<"min-range"> = (question, answer, screen) => {
  const { grid } = question;
  const words = legendOf(screen);
  const { cols, values } = grid;
  const { low, high } = answer.status === "found" ? answer : extentOf(grid);
  const path = answer.status === "found" ? answer.path : [];
  const side = (index: number): string =>
    values[index] < low ? "_" : values[index] > high ? "^" : "";
  const spell = (value: number): string =>
    Number.isNaN(value) ? "" : String(asTyped(value, values));

  let lines: string[] | undefined;
  if (values.length <= screen.width * screen.height) {
    const labels = Array.from(values, spell);
    const width = labels.reduce((most, label) => Math.max(most, label.length), 1);
    const onRoute = new Set(path.map(({ row, col }) => row * cols + col));
    const glyphAt = (index: number): Glyph => {
      const label = labels[index].padStart(width);
      if (onRoute.has(index)) return [`[${label}]`, "route"];
      return [` ${label}${side(index) || " "}`, side(index) ? "faint" : "plain"];
    };
    lines = drawCells(grid, width + 2, glyphAt, screen);
    lines?.push(
      "",
      drawKey(["[n]", words.route], ["n", words.inside], ["n^", words.above], ["n_", words.below]),
    );
  }
  const groundAt = (index: number): Glyph => {
    if (Number.isNaN(values[index])) return [" ", "plain"];
    return side(index) ? [side(index), "faint"] : [".", "plain"];
  };
  lines ??= [
    ...drawMap(grid, groundAt, [[path, ROUTE], ...endMarks(grid, question)], screen),
    "",
    drawKey(...routeKey(words), [".", words.inside], ["^", words.above], ["_", words.below]),
  ];
  if (answer.status !== "found") return [...lines, words.noRoute];

  const range = difference(high, low, values);
  const least = roundTo(answer.leastRange, Math.max(6, decimalsOf(range)));
  const { climb, steepestStep } = routeProfile(grid, path);
  return [
    ...lines,
    words.window(spell(low), spell(high), range) +
      (answer.leastRange < answer.range ? ` (${words.least(least)})` : ""),
    words.profile(answer.steps, climb, steepestStep),
  ];
};

const drawWallBreak: Drawing<"wall-break"> = (question, answer, screen) => {
  const { grid } = question;
  const words = legendOf(screen);
  const { path, broken } = answer.status === "found" ? answer : { path: [], broken: [] };
  const groundAt = (index: number): Glyph => {
    if (Number.isNaN(grid.values[index])) return ["?", "faint"];
    return grid.values[index] ? ["#", "plain"] : [".", "faint"];
  };
  const summary = words.breaks(path.length, broken.length);
  return [
    ...drawMap(
      grid,
      groundAt,
      [[path, ROUTE], [broken, ["X", "alert"]], ...endMarks(grid, question)],
      screen,
    ),
    "",
    drawKey(...routeKey(words), ["X", words.brokenWall], ["#", words.wall]),
    answer.status === "found"
      ? fitList(
          summary + (broken.length ? ":" : ""),
          broken.length,
          (at) => spellCell(broken[at]),
          screen,
        )
      : words.noRoute,
  ];
};

function drawBoard(
  board: KnightOptions,
  answer: Answers["knight"][number],
  screen: Screen,
): string[] {
  const path = answer.status === "found" ? answer.path : [];
  const empty: Glyph = [".", "faint"];
  const words = legendOf(screen);
  const moveAt = (index: number): Glyph => {
    const move = path.findIndex(({ row, col }) => row * board.cols + col === index);
    return move < 0 ? empty : [String(move), "route"];
  };
  const picture =
    (path.length > 0 && drawNumbers(board, moveAt, screen)) ||
    drawMap(board, () => empty, [[path, ROUTE], ...endMarks(board, board)], screen);
  const label = `${words.moves(path.length - 1)}:`;
  return [
    ...picture,
    path.length ? fitList(label, path.length, (at) => spellCell(path[at]), screen) : words.noRoute,
  ];
}

/** The lines for each of the first few boards, under a heading when there are several. */
export function* eachBoard(
  boards: Questions["knight"],
  words: Legend,
  linesOf: (board: KnightOptions, index: number) => Iterable<string>,
): Generator<string> {
  for (const [index, board] of boards.slice(0, MAX_BOARDS).entries()) {
    if (index > 0) yield "";
    if (boards.length > 1) yield `${words.case(index + 1)}: ${board.rows}×${board.cols}`;
    yield* linesOf(board, index);
  }
  if (boards.length > MAX_BOARDS) yield words.moreCases(boards.length - MAX_BOARDS);
}

const drawDepths: Drawing<"depths"> = (_, { depths }, screen) => {
  const words = legendOf(screen);
  // Index 0 is for the vertices not reached. No line has room for more vertices than columns.
  const levels: { count: number; vertices: number[] }[] = [];
  let deepest = 0;
  depths.forEach((depth, vertex) => {
    deepest = Math.max(deepest, depth);
    if (depth >= screen.height) return;
    levels[depth + 1] ??= { count: 0, vertices: [] };
    if (levels[depth + 1].count++ < screen.width) levels[depth + 1].vertices.push(vertex + 1);
  });
  const list = (label: string, { count, vertices }: (typeof levels)[number]): string =>
    fitList(label, count, (at) => String(vertices[at]), screen);
  const lines = levels.slice(1).map((level, depth) => list(`${words.depth(depth)}:`, level));
  if (deepest >= screen.height) lines.push(words.deeper(deepest));
  if (levels[0]) lines.push(list(`${words.notReached}:`, levels[0]));
  return lines;
};

/** Each solver's answer as lines of text that fit a screen. */
export const drawings: { [Name in SolverName]: Drawing<Name> } = {
  "min-range": drawMinRange,
  "wall-break": drawWallBreak,
  knight: (boards, answers, screen) => [
    ...eachBoard(boards, legendOf(screen), (board, index) =>
      drawBoard(board, answers[index], screen),
    ),
  ],
  depths: drawDepths,
  path: drawPath,
  trail: drawTrail,
};
