import { decodeHead } from "../text/decode";
import { readNumber } from "../text/numbers";
import { axesOf, labelsAmong } from "./headings";
import type { Captions } from "./raster";

const SAMPLE_BYTES = 16_384;
export const SAMPLE_POINTS = 200;

/** Whether commas part the words of a line of points, as they do unless something else does. */
export function isCommaSeparated(line: string): boolean {
  const bare = line.replaceAll('"', "").trim();
  return bare.split(/[\s;]+/).length < 3 || /^,|,$|,[\s;]|[\s;],/.test(bare);
}

function wordsOf(line: string): string[] {
  const bare = line.replaceAll('"', "").trim();
  if (isCommaSeparated(line)) return bare.split(/\s*,\s*/);
  return bare.split(/[\s;]+/).map((word) => word.replace(",", "."));
}

/** The labels of a header, which unlike numbers may hold spaces. */
function labelsOf(line: string): string[] {
  const bare = line.replace(/^\s*(#|\/\/)/, "");
  const mark = [";", "\t", ","].find((one) => bare.includes(one));
  const labels = mark ? bare.split(mark) : bare.trim().split(/\s+(?![\s([])/);
  return labels.map((label) => label.replaceAll('"', "").trim());
}

/** What stands above the first line that begins with a number. */
interface Preamble extends Captions {
  /** That first line, and its offset. */
  readonly line: string;
  readonly start: number;
}

export function preambleOf(text: string): Preamble | undefined {
  const titles: string[] = [];
  for (const { 0: whole, index: start } of text.matchAll(/\S[^\r\n]*/g)) {
    const line = whole.slice(0, 1000);
    const words = wordsOf(line);
    if (readNumber(words[0]) !== undefined) {
      const lines = titles.map(labelsOf).filter(({ length }) => length === words.length);
      const labels = labelsAmong(lines, lines.at(-1) ?? []);
      return { titles: titles.filter((title) => !axesOf(labelsOf(title))), labels, line, start };
    }
    if (titles.push(line) > SAMPLE_POINTS) break;
  }
  return undefined;
}

/** A text's labels and first rows, if those are all plain numbers. */
export function sampleOf(bytes: Uint8Array): (Preamble & { rows: number[][] }) | undefined {
  const text = decodeHead(bytes, SAMPLE_BYTES);
  const preamble = preambleOf(text);
  if (!preamble || (preamble.labels.length === 0 && wordsOf(preamble.line).length !== 3))
    return undefined;
  const lines = text
    .slice(preamble.start)
    .trim()
    .split(/[\r\n]+/);
  const rows: number[][] = [];
  for (const line of lines.slice(0, bytes.length > SAMPLE_BYTES ? -1 : undefined)) {
    const row = wordsOf(line).map((word) => readNumber(word));
    if (row.length !== (rows[0] ?? row).length || row.includes(undefined)) return undefined;
    if (rows.push(row as number[]) === SAMPLE_POINTS) break;
  }
  return rows.length > 0 ? { ...preamble, rows } : undefined;
}

/** Whether rows of three numbers are points that sweep a grid, line by line. */
export function sweepsGrid(rows: readonly number[][]): boolean {
  return rows.length >= 6 && rows[0].length === 3 && (sweeps(rows, 0, 1) || sweeps(rows, 1, 0));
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
