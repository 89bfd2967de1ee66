const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;

/** Sizes up a table as its text goes by. Empty cells count, unless spaces part the cells. */
export class Tally {
  cells = 0;
  /** The lines that are not blank. */
  lines = 0;
  /** Every CR and LF. */
  breaks = 0;
  /** The cells of the first line, and of the line with the most. */
  first = 0;
  widest = 0;
  /** The characters of the longest cell. */
  longest = 0;

  private readonly mark: number;
  /** The cells of this line so far, and the characters of this cell. */
  private width = 0;
  private length = 0;
  private isQuoted = false;

  constructor(delimiter: string) {
    this.mark = delimiter.charCodeAt(0);
  }

  add(text: string): this {
    const { mark } = this;
    const isSpaced = mark === SPACE;
    let { width, length, longest, isQuoted } = this;
    let counted = width;
    const count = (found: number): void => {
      if (found > 0 && counted === 0) this.lines++;
      if (this.lines === 1 && found > 0) this.first = found;
      this.cells += found - counted;
      this.widest = Math.max(this.widest, found);
      counted = 0;
    };
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isQuoted) {
        isQuoted = code !== QUOTE;
        length++;
      } else if (code === LF || code === CR) {
        count(width);
        this.breaks++;
        width = length = 0;
      } else if (code === mark || (isSpaced && code === TAB)) {
        if (!isSpaced) width += width === 0 ? 2 : 1;
        length = 0;
      } else if (length > 0) length++;
      else if (code !== SPACE) {
        if (isSpaced || width === 0) width++;
        isQuoted = code === QUOTE;
        length = 1;
      }
      if (length > longest) longest = length;
    }
    count(width);
    return Object.assign(this, { width, length, longest, isQuoted });
  }
}

/** Tells how many characters of a text are in a class of ASCII. */
export function asciiCounter(slices: Iterable<string>): (kind: RegExp) => number {
  const counts = new Uint32Array(128);
  for (const slice of slices) {
    for (let at = 0; at < slice.length; at++) {
      const code = slice.charCodeAt(at);
      if (code < counts.length) counts[code]++;
    }
  }
  return (kind) =>
    counts.reduce(
      (sum, count, code) => (kind.test(String.fromCharCode(code)) ? sum + count : sum),
      0,
    );
}
