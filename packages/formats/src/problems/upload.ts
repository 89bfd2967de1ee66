import { type Grid, GridwaveError, gridFrom } from "@gridwave/core";
import { checkLimit, free, mismatch } from "@gridwave/core/checks";
import { decodeText } from "../text/decode";
import { occurrences } from "../text/json";

/** Parsed JSON can take thirty times the memory of its text, so its parts are counted first. */
interface UploadLimits {
  readonly cells: number;
  /** Arrays and objects. */
  readonly containers: number;
  readonly values: number;
}

/** Fewer bytes than this are parsed in one go. */
const BATCH = 65_536;
/** Strings are counted only in a text longer than this, and then few are allowed. */
const SHORT_TEXT = 2 ** 20;
const MAX_STRINGS = 4096;

/** The field's name, however it is escaped. */
const GRID_FIELD = /"(g|\\u0067)(r|\\u0072)(i|\\u0069)(d|\\u0064)"\s*:\s*/g;
/** How far back to look for a name that two batches share. */
const OVERLAP = 1024;
const NOT_IN_ROWS = /[^-+.\deEnul\s,[\]]/;
/** Up to the start of the last number. */
const OPEN_ROWS = /^.*[,[]\s*(?=[-\dn])/s;
const [BRACE, BRACKET] = [..."{["].map((symbol) => symbol.charCodeAt(0));

/**
 * A question that arrives in chunks, as a judge's text or as JSON.
 *
 * The front of a JSON `grid` is cut out and stored as doubles batch by batch, so that a big one
 * is never held as text or as parsed rows. What stays is valid JSON exactly if the whole was.
 */
export class Upload {
  private readonly buffer: Uint8Array;
  private length = 0;
  private nextCut = BATCH;
  private front: GridFront | undefined;
  /** Where the grid starts, or until that is known, how far it has been looked for. */
  private start = 0;
  private isStartKnown = false;
  private bytesCut = 0;

  /** @param capacity The most bytes that will be written. */
  constructor(
    capacity: number,
    private readonly limits: UploadLimits,
  ) {
    this.buffer = new Uint8Array(capacity);
  }

  write(chunk: Uint8Array): void {
    this.buffer.set(chunk, this.length);
    this.length += chunk.length;
    if (this.length < this.nextCut) return;
    if (!this.isStartKnown) this.findStart();
    if (this.isStartKnown) this.cut();
    else this.nextCut = this.length + BATCH;
  }

  /** No judge's input opens with a bracket. */
  get looksLikeJson(): boolean {
    const first = this.bytes.find((byte) => byte > 32 && byte < 127);
    return first === BRACE || first === BRACKET;
  }

  /** It can be taken once, as this or by `json()`. */
  text(): string {
    const text = decodeText(this.bytes);
    free(this.buffer);
    return text;
  }

  /** The parsed JSON. Its `grid` may lack its front, which `grid()` puts back. */
  json(): unknown {
    const text = this.text();
    this.checkBulk(text);
    try {
      return JSON.parse(text);
    } catch (error) {
      const inWhole = (at: number): number => at + (at > this.start ? this.bytesCut : 0);
      const cause = (error as Error).message
        .slice(0, 200)
        .replace(/(?<=position )(\d+).*/, (_, at) => String(inWhole(Number(at))));
      throw new GridwaveError("bad-input", `body: not valid JSON: ${cause}`);
    }
  }

  /** The whole grid, from the rows that `json()` gave. */
  grid(rows: (number | null)[][]): Grid {
    const { front, limits } = this;
    if (front) return front.close(rows, limits.cells);
    if (Array.isArray(rows[0]))
      checkLimit("grid", rows.length * rows[0].length, limits.cells, "cells");
    return gridFrom(rows);
  }

  private get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** A character for each byte from `start` on. */
  private get tail(): string {
    return new TextDecoder("latin1").decode(this.bytes.subarray(this.start));
  }

  private findStart(): void {
    const { tail } = this;
    const [field] = tail.matchAll(GRID_FIELD);
    this.isStartKnown = field !== undefined;
    this.start += field ? field.index + field[0].length : tail.length - OVERLAP;
  }

  /** Turns `[[1,2],[3,4` into `[[4`, whose first row then continues the last one stored. */
  private cut(): void {
    const { tail, start, buffer } = this;
    const end = tail.search(NOT_IN_ROWS);
    const open = OPEN_ROWS.exec(end < 0 ? tail : tail.slice(0, end))?.[0] ?? "";
    const rows = parsedRows(`${open}0]]`);
    if (rows) {
      // A number and its comma take two bytes.
      this.front ??= new GridFront(Math.min(this.limits.cells, buffer.length >> 1));
      this.front.add(rows, true);
      buffer
        .fill(BRACKET, start, start + 2)
        .copyWithin(start + 2, start + open.length, this.length);
      this.length -= open.length - 2;
      this.bytesCut += open.length - 2;
    }
    // Doubling keeps the work linear in a tail that cannot be cut.
    this.nextCut = end < 0 ? 2 * this.length - start + BATCH : Infinity;
  }

  private checkBulk(text: string): void {
    const { front, limits } = this;
    const containers = occurrences(text, "[") + occurrences(text, "{") + (front?.rows ?? 0);
    checkLimit("body", containers, limits.containers, "arrays and objects");
    if (front && text.match(GRID_FIELD)?.[1])
      throw new GridwaveError("bad-input", "body: expected one grid, found more");
    if (!front && text.length <= SHORT_TEXT) return;
    checkLimit("body", occurrences(text, ",") + (front?.cells ?? 0), limits.values, "values");
    if (text.length <= SHORT_TEXT) return;
    // The only strings that come in numbers are the names in cells and barriers.
    let others = occurrences(text, '"') / 2;
    for (const name of ["row", "col", "from", "to"]) others -= occurrences(text, `"${name}"`);
    checkLimit("body", Math.floor(others), MAX_STRINGS, "strings");
  }
}

/** Text that does not parse is left where it is, for `json()` to report. */
function parsedRows(text: string): unknown[] | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The rows read so far, of which the last may be unfinished. */
class GridFront {
  rows = 0;
  cells = 0;
  private cols: number | undefined;
  private readonly values: Float64Array;
  /** Kept until the upload ends, because a client that is still sending hears no refusal. */
  private fault: GridwaveError | undefined;

  constructor(capacity: number) {
    this.values = new Float64Array(capacity);
  }

  /** @param isOpen Whether the last row ends in a stand-in for the rest of it. */
  add(rows: unknown[], isOpen: boolean): void {
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const goesOn = isOpen && at === rows.length - 1;
      if (Array.isArray(row)) this.store(row, goesOn ? row.length - 1 : row.length);
      else this.refuse("", "an array of numbers", row);
      if (goesOn) return;
      this.cols ??= this.cells;
      if (this.col !== this.cols) this.refuse("", `${this.cols} numbers`, this.col);
      this.rows++;
    }
  }

  close(lastRows: unknown[], maxCells: number): Grid {
    this.add(lastRows, false);
    if (this.fault) throw this.fault;
    const { rows, cells, values } = this;
    checkLimit("grid", cells, maxCells, "cells");
    return { rows, cols: cells / rows, values: values.subarray(0, cells) };
  }

  private get col(): number {
    return this.cells - this.rows * (this.cols ?? 0);
  }

  private store(row: unknown[], count: number): void {
    for (let at = 0; at < count; at++, this.cells++) {
      const value = row[at] ?? NaN;
      if (typeof value === "number") this.values[this.cells] = value;
      else this.refuse(`[${this.col}]`, "a number or null", value);
    }
  }

  private refuse(index: string, expected: string, found: unknown): void {
    this.fault ??= mismatch("bad-grid", `grid[${this.rows}]${index}`, expected, found);
  }
}
