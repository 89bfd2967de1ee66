import { type Grid, GridwaveError, gridFrom } from "@gridwave/core";
import { checkLimit, mismatch } from "@gridwave/core/checks";
import { decodeText } from "../text/decode";
import { occurrences } from "../text/json";

/** Parsed JSON can take thirty times the memory of its text, so its parts are counted first. */
export interface UploadLimits {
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

const GRID_FIELD = /"grid"\s*:\s*(?=\[)/;
/** Rows of numbers, up to the start of the last number. */
const OPEN_ROWS = /^[-+.\deEnul\s,[\]]*[,[]\s*(?=[-\dn])/;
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
  /** Where the cuts were made, and how many characters they took. */
  private readonly gap = { at: 0, length: 0 };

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
    if (this.looksLikeJson) this.cut();
    // Doubling keeps the work linear in a text that cannot be cut.
    this.nextCut = 2 * this.length + BATCH;
  }

  /** No judge's input opens with a bracket. */
  get looksLikeJson(): boolean {
    const first = this.bytes.find((byte) => byte > 32 && byte < 127);
    return first === BRACE || first === BRACKET;
  }

  text(): string {
    return decodeText(this.bytes);
  }

  /** The parsed JSON. Its `grid` may lack its front, which `grid()` puts back. */
  json(): unknown {
    const text = this.text();
    this.checkBulk(text);
    try {
      return JSON.parse(text);
    } catch (error) {
      const { at, length } = this.gap;
      const cause = (error as Error).message
        .slice(0, 200)
        .replace(/(?<=position )(\d+).*/, (_, place) => `${+place + (+place > at ? length : 0)}`);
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

  /** Turns `[[1,2],[3,4` into `[[4`, whose first row then continues the last one stored. */
  private cut(): void {
    const text = new TextDecoder().decode(this.bytes);
    const field = GRID_FIELD.exec(text);
    if (!field) return;
    const at = field.index + field[0].length;
    const open = OPEN_ROWS.exec(text.slice(at))?.[0] ?? "";
    let rows: unknown[];
    try {
      rows = JSON.parse(`${open}0]]`);
    } catch {
      // The fault stays in the text, for `json()` to report.
      return;
    }
    // A number and its comma take two bytes.
    this.front ??= new GridFront(Math.min(this.limits.cells, this.buffer.length >> 1));
    this.front.add(rows, true);
    this.gap.at = at;
    this.gap.length += open.length - 2;
    const rest = `${text.slice(0, at)}[[${text.slice(at + open.length)}`;
    this.length = new TextEncoder().encodeInto(rest, this.buffer).written;
  }

  private checkBulk(text: string): void {
    const { front, limits } = this;
    const containers = occurrences(text, "[") + occurrences(text, "{") + (front?.rows ?? 0);
    checkLimit("body", containers, limits.containers, "arrays and objects");
    if (front && occurrences(text, '"grid"') > 1)
      throw new GridwaveError("bad-input", "body: expected one grid, found more");
    if (!front && text.length <= SHORT_TEXT) return;
    checkLimit("body", occurrences(text, ",") + (front?.cells ?? 0), limits.values, "values");
    if (text.length <= SHORT_TEXT) return;
    // The only strings that come in numbers are the names in cells.
    const others =
      occurrences(text, '"') / 2 - occurrences(text, '"row"') - occurrences(text, '"col"');
    checkLimit("body", Math.floor(others), MAX_STRINGS, "strings");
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
