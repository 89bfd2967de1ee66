// The drawings that exercises make their own from.
import type { Regions } from "@gridwave/core";
import type { Glyph } from "@gridwave/formats/paint";
import type { GridSize } from "../input";
import type { Wording } from "../wording";

/** A drawing of a right answer. One of a graph has no rows, only notes. */
export interface Picture {
  readonly title?: Wording;
  readonly rows: readonly (readonly Glyph[])[];
  readonly legend: readonly (readonly [symbol: string, meaning: Wording])[];
  readonly notes: readonly Wording[];
}

type Legend = Picture["legend"];

const MAX_SIDE = 30;
const MAX_CASES = 4;
const MAX_ITEMS = 20;

export const OPEN: Glyph = [".", "faint"];
export const WALL: Glyph = ["#", "plain"];

/** The ground of a grid whose cells of this value are walls. */
export const wallsAt =
  ({ values }: { values: Int32Array }, wall: number) =>
  (cell: number): Glyph =>
    values[cell] === wall ? WALL : OPEN;

export const levelTitle = (level: number): Wording => ({
  en: `level ${level + 1}`,
  ko: `${level + 1}층`,
});

export const LEGEND = {
  start: ["S", { en: "start", ko: "출발" }],
  goal: ["G", { en: "goal", ko: "도착" }],
  route: ["*", { en: "route", ko: "경로" }],
  broken: ["X", { en: "broken wall", ko: "부순 벽" }],
  wall: ["#", { en: "wall", ko: "벽" }],
} as const satisfies Record<string, Legend[number]>;

/** What the numbers in a picture are. */
export const MEANINGS = {
  steps: {
    en: "Each number counts the moves from the start.",
    ko: "숫자는 출발점에서부터의 이동 횟수입니다.",
  },
  group: { en: "Each group has its own number.", ko: "숫자가 같으면 같은 영역입니다." },
} as const satisfies Record<string, Wording>;

export const NO_ROUTE: Wording = { en: "no route", ko: "경로 없음" };

/**
 * A glyph for each cell, and a picture for each level. The legend keeps only the symbols that are
 * drawn. A grid that is too large keeps its notes.
 */
export function drawGrid(
  { levels, rows, cols }: GridSize,
  glyphAt: (cell: number) => Glyph,
  legend: Legend,
  notes: readonly Wording[] = [],
): Picture[] {
  if (Math.max(rows, cols) > MAX_SIDE) return notes.length > 0 ? drawNotes(notes) : [];
  const stack = Array.from({ length: levels ?? 1 }, (_, level) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => glyphAt((level * rows + row) * cols + col)),
    ),
  );
  const drawn = new Set(stack.flat(2).map(([symbol]) => symbol));
  const key = legend.filter(([symbol]) => drawn.has(symbol));
  return stack.map((glyphs, level) => ({
    ...(levels && { title: levelTitle(level) }),
    rows: glyphs,
    ...(level === stack.length - 1 ? { legend: key, notes } : { legend: [], notes: [] }),
  }));
}

interface RouteOptions {
  /** Its cells in order. Empty if there is none. */
  route: readonly number[];
  /** By default the first cell and the last. A goal of −1 is not drawn. */
  ends?: readonly [start: number, goal: number];
  /** Where the route crosses a cell that is not open, it has broken a wall. */
  groundAt(cell: number): Glyph;
  legend?: Legend;
  notes?: readonly Wording[];
}

/** A route over a grid. */
export function drawRoute(box: GridSize, options: RouteOptions): Picture[] {
  const { route, groundAt, legend = [], notes = [] } = options;
  const [start, goal] = options.ends ?? [0, (box.levels ?? 1) * box.rows * box.cols - 1];
  const glyphAt = (cell: number): Glyph => {
    if (cell === start || cell === goal) return [cell === start ? "S" : "G", "alert"];
    if (!route.includes(cell)) return groundAt(cell);
    return groundAt(cell) === OPEN ? ["*", "route"] : ["X", "alert"];
  };
  const key = [LEGEND.start, LEGEND.goal, LEGEND.route, LEGEND.broken, ...legend, LEGEND.wall];
  return drawGrid(box, glyphAt, key, route.length > 0 ? notes : [NO_ROUTE]);
}

/**
 * A number in each cell that has one, such as its region or its day, and else another glyph.
 * `meaning` is a sentence on what the numbers are.
 */
export function drawNumbers(
  box: GridSize,
  at: (cell: number) => number | Glyph,
  meaning: Wording,
  legend: Legend = [],
  notes: readonly Wording[] = [],
): Picture[] {
  const glyphAt = (cell: number): Glyph => {
    const value = at(cell);
    return typeof value === "number" ? [String(value), "route"] : value;
  };
  const pictures = drawGrid(box, glyphAt, legend, notes);
  const hasNumbers = pictures.some(({ rows }) => rows.flat().some(([, role]) => role === "route"));
  return hasNumbers ? drawGrid(box, glyphAt, legend, [meaning, ...notes]) : pictures;
}

export const drawNotes = (notes: readonly Wording[]): Picture[] => [
  { rows: [], legend: [], notes },
];

/** A label and a list, cut short if it is long. */
export function listed(
  label: Wording,
  items: readonly (string | number)[],
  between = " ",
): Wording {
  const list = (items.length > MAX_ITEMS ? [...items.slice(0, MAX_ITEMS), "…"] : items).join(
    between,
  );
  return { en: `${label.en}: ${list}`, ko: `${label.ko}: ${list}` };
}

/** The same for vertices, which are shown counted from 1. */
export function listedVertices(label: Wording, vertices: readonly number[]): Wording {
  const shown = vertices.map((vertex) => vertex + 1);
  return listed(label, shown);
}

/** The vertices at each depth. A depth of −1 means not reached. */
export function drawDepths(depths: Iterable<number>): Picture[] {
  const layers: number[][] = [[]];
  for (const [vertex, depth] of [...depths].entries()) {
    layers[depth + 1] ??= [];
    layers[depth + 1].push(vertex);
  }
  const [unreached, ...reached] = layers;
  return drawNotes([
    ...reached.map((layer, depth) =>
      listedVertices({ en: `depth ${depth}`, ko: `깊이 ${depth}` }, layer),
    ),
    ...(unreached.length > 0
      ? [listedVertices({ en: "not reached", ko: "방문 불가" }, unreached)]
      : []),
  ]);
}

/** The pictures of the first few cases, under titles if there are several. */
export function drawCases<Question>(
  questions: readonly Question[],
  draw: (question: Question) => Picture[],
): Picture[] {
  if (questions.length === 1) return draw(questions[0]);
  return questions.slice(0, MAX_CASES).flatMap((question, at) =>
    draw(question).map(({ title, ...picture }) => ({
      ...picture,
      title: {
        en: `case ${at + 1}${title ? `, ${title.en}` : ""}`,
        ko: `${at + 1}번째 케이스${title ? `, ${title.ko}` : ""}`,
      },
    })),
  );
}

/** What `regions` found, with a number for each region. */
export function drawRegions({ labels }: Regions, title?: Wording): Picture[] {
  const numberAt = (cell: number): number | Glyph =>
    labels.values[cell] >= 0 ? labels.values[cell] + 1 : OPEN;
  const pictures = drawNumbers(labels, numberAt, MEANINGS.group);
  return title ? pictures.map((picture) => ({ ...picture, title })) : pictures;
}
