import type { Cell, CellSize, TrailFound } from "@gridwave/core";
import { extentOf } from "@gridwave/core/checks";
import type { Answers, Questions } from "../problems/table";
import type { Times } from "../problems/trail";
import { type ReachQuestion, spellLength, spellMetres } from "../problems/trail";
import { allOf, outOfWindow, type Window } from "../raster/window";
import { legends } from "./legends";
import {
  drawKey,
  drawMap,
  endMarks,
  type Glyph,
  type Marks,
  ROUTE,
  routeKey,
  type Screen,
  spellCell,
} from "./screen";

/** Low to high, in symbols that leave the route easy to see. */
const RELIEF = ".,:;-=";
const BARS = "▁▂▃▄▅▆▇█";

/** The glyph of each cell, and the line that says what they mean. */
function reliefOf({ grid, isAvoided, water }: ReachQuestion | Questions["trail"]): {
  groundAt: (index: number) => Glyph;
  key: string[];
} {
  const { low, high } = extentOf(grid);
  return {
    groundAt(index) {
      const height = grid.values[index];
      if (water?.has(index)) return ["~", "faint"];
      const isGround = Number.isFinite(height) && !isAvoided?.(index);
      return [isGround ? symbolFor(height, low, high, RELIEF) : " ", "faint"];
    },
    key: low <= high ? [`${RELIEF} from ${spellMetres(low)} to ${spellMetres(high)}`] : [],
  };
}

/** @param window Where the question's grid lies in the input. */
export function drawTrail(
  question: Questions["trail"],
  answer: Answers["trail"],
  screen: Screen,
  window: Window = allOf(question.grid),
): string[] {
  const { grid, via = [] } = question;
  const { groundAt, key } = reliefOf(question);
  const isFound = answer.status === "found";
  const trail: Marks = isFound
    ? [
        [answer.path, ROUTE],
        [[answer.summit], ["^", "alert"]],
      ]
    : [];
  const marks: Marks = [...trail, [via, ["V", "alert"]], ...endMarks(grid, question)];
  const stopKey = via.length > 0 ? [["V", "stop"] as const] : [];
  return [
    ...drawMap(grid, groundAt, marks, screen),
    "",
    drawKey(...routeKey(legends.en), ...stopKey, ["^", "summit"]),
    ...key,
    ...(isFound ? drawProfile(question, answer, screen, window) : [legends.en.noRoute]),
  ];
}

/** The ground within the first time as 1, within the second as 2, and so on. */
export function drawReach(question: ReachQuestion, times: Times, screen: Screen): string[] {
  const { minutes, limits, from } = times;
  const { groundAt, key } = reliefOf(question);
  const symbolOf = (band: number): string => Math.min(band + 1, 35).toString(36);
  const glyphAt = (index: number): Glyph => {
    const time = minutes.values[index];
    const band = time < 0 ? -1 : limits.findIndex((limit) => time <= limit);
    return band < 0 ? groundAt(index) : [symbolOf(band), "route"];
  };
  const bands = limits.map((limit, band) => [symbolOf(band), `within ${limit} min`] as const);
  return [
    ...drawMap(minutes, glyphAt, [[from, ["S", "alert"]]], screen),
    "",
    drawKey(["S", legends.en.start], ...bands),
    ...key,
  ];
}

/** The trail from the side: its height at even distances. */
function drawProfile(
  { grid, cellSize }: Questions["trail"],
  { path, length, summit }: TrailFound,
  screen: Screen,
  window: Window,
): string[] {
  const heights = path.map(({ row, col }) => grid.values[row * grid.cols + col]);
  const { low, high } = extentOf({ rows: 1, cols: heights.length, values: heights });
  const along = [0];
  for (let at = 1; at < path.length; at++)
    along.push(along[at - 1] + runOf(cellSize, path[at - 1], path[at]));
  const columns = Math.min(screen.width, path.length);
  let bars = "";
  for (let column = 0, at = 0; column < columns; column++) {
    const distance = (along[path.length - 1] * column) / Math.max(1, columns - 1);
    while (at + 1 < path.length && along[at + 1] - distance < distance - along[at]) at++;
    bars += symbolFor(heights[at], low, high, BARS);
  }
  return [
    "",
    screen.style("route", bars),
    `${spellMetres(low)} to ${spellMetres(high)} over ${spellLength(length)}, summit at ${spellCell(outOfWindow(window, summit))}`,
  ];
}

function runOf(cellSize: CellSize, from: Cell, to: Cell): number {
  const sides =
    typeof cellSize === "number" ? [cellSize, cellSize] : [cellSize.width, cellSize.height];
  const [width, height] = sides.map((side) => (typeof side === "number" ? side : side[from.row]));
  return Math.hypot(width * (to.col - from.col), height * (to.row - from.row));
}

function symbolFor(value: number, low: number, high: number, symbols: string): string {
  const part = (value - low) / (high - low) || 0;
  return symbols[Math.min(symbols.length - 1, Math.floor(part * symbols.length))];
}
