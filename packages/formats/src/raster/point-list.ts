import type { Grid } from "@gridwave/core";

const SAMPLE_BYTES = 4096;
const SAMPLE_POINTS = 200;

/** Whether commas part the words of a line of points, as they do unless something else does. */
export function isCommaSeparated(line: string): boolean {
  const bare = line.replaceAll('"', "").trim();
  return bare.split(/[\s;]+/).length < 3 || /^,|,$|,[\s;]|[\s;],/.test(bare);
}

export function wordsOf(line: string): string[] {
  const bare = line.replaceAll('"', "").trim();
  if (isCommaSeparated(line)) return bare.split(/\s*,\s*/);
  return bare.split(/[\s;]+/).map((word) => word.replace(",", "."));
}

/** Which of three labels are X, Y and Z. The escapes are Korean for longitude and latitude. */
export function axesOf(words: readonly string[]): number[] | undefined {
  const x = words.findIndex((word) =>
    /^#?\s*(x|lon(g(itude)?)?|lng|east(ing)?|\uacbd\ub3c4)$/i.test(word),
  );
  const y = words.findIndex((word) =>
    /^#?\s*(y|lat(itude)?|north(ing)?|\uc704\ub3c4)$/i.test(word),
  );
  return words.length === 3 && x >= 0 && y >= 0 ? [x, y, 3 - x - y] : undefined;
}

function firstLines(bytes: Uint8Array): string[][] {
  const sample = new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES)).trim();
  const lines = sample.split(/[\r\n]+/).slice(0, bytes.length > SAMPLE_BYTES ? -1 : undefined);
  return lines.map((line) => wordsOf(line.slice(0, 200)));
}

/** Whether a text is plainly a list of points, rather than a grid of three columns. */
export function isPointList(bytes: Uint8Array): boolean {
  const top = new TextDecoder().decode(bytes.subarray(0, 200)).trim();
  const head = wordsOf(top.split(/[\r\n]/)[0]);
  if (head.length !== 3) return false;
  const hasHeader = head.every((word) => Number.isNaN(Number(word)));
  const points = firstLines(bytes)
    .slice(hasHeader ? 1 : 0)
    .map((words) => words.map(Number));
  const isTidy = points.every((point) => point.length === 3 && !Number.isNaN(point[0] + point[1]));
  return isTidy && areGridPoints(points, axesOf(head));
}

/** The X, Y and Z columns of a table that proves to be points once its titles are dropped. */
export function pointColumns(grid: Grid, bytes: Uint8Array): Float64Array[] | undefined {
  const { rows, cols, values } = grid;
  if (cols !== 3) return undefined;
  const axes = firstLines(bytes)
    .map((words) => axesOf(words.filter(Boolean)))
    .find(Boolean);
  const points = Array.from({ length: Math.min(rows, SAMPLE_POINTS) }, (_, row) =>
    [0, 1, 2].map((col) => values[3 * row + col]),
  );
  if (!areGridPoints(points, axes)) return undefined;
  return (axes ?? [0, 1, 2]).map((col) =>
    new Float64Array(rows).map((_, row) => values[3 * row + col]),
  );
}

/** @param axes What a header names. Points under one may come in any order. */
function areGridPoints(points: readonly number[][], axes: number[] | undefined): boolean {
  if (!axes) return points.length >= 6 && (sweeps(points, 0, 1) || sweeps(points, 1, 0));
  const [xs, ys] = axes.map((axis) => new Set(points.map((point) => point[axis])).size);
  // Either some coordinates recur, or the sample is too short to show it.
  return points.length >= 4 && (Math.max(xs, ys) < points.length || points.length >= 30);
}

/** Whether one coordinate takes even steps along each line of a grid, while the other moves on. */
function sweeps(points: readonly number[][], fast: number, slow: number): boolean {
  const step = points[1][fast] - points[0][fast];
  let [turns, way] = [0, 0];
  for (let at = 1; at < points.length; at++) {
    const steps = (points[at][fast] - points[at - 1][fast]) / step;
    const turn = Math.sign(points[at][slow] - points[at - 1][slow]);
    way ||= turn;
    if (turn === 0 ? !(steps > 0.9 && Math.abs(steps - Math.round(steps)) < 0.1) : turn !== way)
      return false;
    if (turn !== 0 && !(steps < 0)) return false;
    turns += Math.abs(turn);
  }
  return turns > 0 ? turns < points.length / 2 : points.length >= 50;
}
