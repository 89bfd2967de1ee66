import { type Cell, cellAt, type Size } from "@gridwave/core";
import { type Ends, endCells } from "../problems/ends";
import type { Language } from "../text/wording";
import { type Legend, legends } from "./legends";

/** What a piece of a drawing is. Its symbols say so too, so colour is only a help. */
export type Role = "route" | "alert" | "plain" | "faint";

/** Where text is drawn. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** The default is English. */
  readonly language?: Language;
  style(role: Role, text: string): string;
}

export function legendOf({ language = "en" }: Pick<Screen, "language">): Legend {
  return legends[language];
}

export type Glyph = readonly [symbol: string, role: Role];

export const ROUTE: Glyph = ["*", "route"];

export function spellCell({ row, col }: Cell): string {
  return `${row},${col}`;
}

export function spellIndex({ cols }: Size, index: number): string {
  return spellCell(cellAt(cols, index));
}

/** A state of the wall search, as ROW,COL/WALLS BROKEN. */
export function spellWallState(size: Size, state: number): string {
  const cells = size.rows * size.cols;
  return `${spellIndex(size, state % cells)}/${Math.floor(state / cells)}`;
}

/** A label and as many items as fit on one line, with a count of the rest. */
export function fitList(
  label: string,
  count: number,
  itemAt: (index: number) => string,
  screen: Pick<Screen, "width" | "language">,
): string {
  const { more } = legendOf(screen);
  let line = label;
  for (let at = 0; at < count; at++) {
    const longer = `${line} ${itemAt(at)}`;
    const rest = at + 1 < count ? ` ${more(count - at - 1)}` : "";
    if (at > 0 && longer.length + rest.length > screen.width) return `${line} ${more(count - at)}`;
    line = longer;
  }
  return line;
}

/** One glyph for each cell, all of `glyphWidth`, or nothing if that does not fit. */
export function drawCells(
  { rows, cols }: Size,
  glyphWidth: number,
  glyphAt: (index: number) => Glyph,
  screen: Screen,
): string[] | undefined {
  if (cols * glyphWidth > screen.width || rows > screen.height) return undefined;
  return Array.from({ length: rows }, (_, row) =>
    drawLine(
      Array.from({ length: cols }, (_, col) => glyphAt(row * cols + col)),
      screen,
    ),
  );
}

/** A number or a glyph for each cell, in columns, or nothing if that does not fit. */
export function drawNumbers(
  size: Size,
  labelAt: (index: number) => number | Glyph,
  screen: Screen,
): string[] | undefined {
  if (2 * size.cols > screen.width || size.rows > screen.height) return undefined;
  const glyphs = Array.from({ length: size.rows * size.cols }, (_, index): Glyph => {
    const label = labelAt(index);
    return typeof label === "number" ? [String(label), "plain"] : label;
  });
  const width = 1 + glyphs.reduce((most, [symbol]) => Math.max(most, symbol.length), 1);
  return drawCells(size, width, (at) => [glyphs[at][0].padStart(width), glyphs[at][1]], screen);
}

/** What each symbol stands for, on one line. */
export function drawKey(...meanings: (readonly [symbol: string, meaning: string])[]): string {
  return meanings.map((pair) => pair.join(" ")).join("   ");
}

/** The key to `endMarks` and `ROUTE`. */
export function routeKey({ start, goal, route }: Legend): [string, string][] {
  return [
    ["S", start],
    ["G", goal],
    ["*", route],
  ];
}

/** Cells to stand out over the ground. Later marks cover earlier ones. */
export type Marks = ReadonlyArray<readonly [cells: readonly Cell[], glyph: Glyph]>;

export function endMarks(size: Size, ends: Ends): Marks {
  const { from, to } = endCells(size, ends);
  return [
    [to, ["G", "alert"]],
    [from, ["S", "alert"]],
  ];
}

/** One character for each cell or, if that does not fit, for each block of cells. */
export function drawMap(
  size: Size,
  groundAt: (index: number) => Glyph,
  marks: Marks,
  screen: Screen,
): string[] {
  const { rows, cols } = size;
  // A character is about twice as tall as it is wide.
  const isSpaced = 2 * cols <= screen.width && rows <= screen.height;
  const across = Math.max(1, Math.ceil(cols / screen.width), Math.ceil(rows / screen.height / 2));
  const down = across === 1 && rows <= screen.height ? 1 : 2 * across;
  const middle = (block: number, span: number, side: number): number =>
    Math.min(side - 1, block * span + (span >> 1));
  const glyphs = Array.from({ length: Math.ceil(rows / down) }, (_, y) =>
    Array.from({ length: Math.ceil(cols / across) }, (_, x) =>
      groundAt(middle(y, down, rows) * cols + middle(x, across, cols)),
    ),
  );
  for (const [cells, glyph] of marks) {
    for (const { row, col } of cells)
      glyphs[Math.floor(row / down)][Math.floor(col / across)] = glyph;
  }
  const lines = glyphs.map((line) =>
    drawLine(isSpaced ? line.map(([symbol, role]) => [`${symbol} `, role]) : line, screen),
  );
  if (down > 1) lines.push(legendOf(screen).shrunk(`${rows}×${cols}`, `${down}×${across}`));
  return lines;
}

function drawLine(glyphs: readonly Glyph[], screen: Screen): string {
  let line = "";
  let run = "";
  glyphs.forEach(([symbol, role], at) => {
    run += symbol;
    if (glyphs[at + 1]?.[1] === role) return;
    line += screen.style(role, at + 1 < glyphs.length ? run : run.trimEnd());
    run = "";
  });
  return line.trimEnd();
}
