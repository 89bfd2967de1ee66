import { type ErrorCode, GridwaveError } from "@gridwave/core";
import { quote } from "@gridwave/core/checks";
import { counted } from "@gridwave/formats/text";
import { onLine, type Wording } from "../wording";

/** Text that a problem cannot take. `message` is the English of `wording`. */
export class InputError extends GridwaveError {
  constructor(
    readonly wording: Wording,
    code: ErrorCode = "bad-input",
  ) {
    super(code, wording.en);
  }
}

const WHOLE = /^[+-]?\d+$/;

/** Reads an input a line at a time. Blank lines, and the kind and amount of space, do not matter. */
export class Reader {
  /** The number of each line read so far. */
  readonly lineNumbers: number[] = [];
  private readonly lines: string[];
  private at = 0;

  /** @param problem What a message calls the problem whose rules are broken. */
  constructor(
    text: string,
    private readonly problem: string,
  ) {
    this.lines = text
      .replaceAll("\u200b", " ")
      .replaceAll("\u2212", "-")
      .split(/\r\n?|\n/);
  }

  /** The words of the next line, leaving it unread. None at the end of the text. */
  peek(): string[] {
    while (this.at < this.lines.length && this.lines[this.at].trim() === "") this.at++;
    return this.lines[this.at]?.trim().split(/\s+/) ?? [];
  }

  /** The lines that are left, as they stand. */
  rest(): string[] {
    return this.lines.splice(this.at);
  }

  words(): string[] {
    const words = this.peek();
    if (words.length === 0) {
      throw this.lineNumbers.length === 0
        ? new InputError({ en: "line 1: the input is empty", ko: "입력이 비어 있습니다" })
        : this.error({ en: "the input ends too soon", ko: "입력이 중간에 끝났습니다" });
    }
    this.lineNumbers.push(++this.at);
    return words;
  }

  /** A line of exactly `count` whole numbers, which a message calls `names`. */
  numbers(count: number, names: readonly string[] = []): number[] {
    const numbers = this.words().map((word) => {
      if (WHOLE.test(word)) return Number(word) || 0;
      throw this.error({
        en: `expected a whole number, found ${quote(word)}`,
        ko: `정수가 와야 할 자리에 ${quote(word)} 값이 있습니다`,
      });
    });
    if (numbers.length === count) return numbers;
    const called = names.length > 0 ? ` (${names.join(" ")})` : "";
    throw this.error({
      en: `expected ${counted(count, "number")}${called}, found ${numbers.length}`,
      ko: `수가 ${count}개${called} 있어야 하는데 ${numbers.length}개 있습니다`,
    });
  }

  end(): void {
    if (this.peek().length === 0) return;
    this.words();
    throw this.error({
      en: "expected the end of the input, found more",
      ko: "입력이 끝나야 하는데 내용이 더 있습니다",
    });
  }

  /** An error at a line, by default the one last read. */
  error(cause: Wording, line = this.lineNumbers[this.lineNumbers.length - 1]): InputError {
    return new InputError(onLine(line, cause));
  }

  /** The error for text that can be read, but breaks a rule. */
  breach({ en, ko }: Wording, line?: number): InputError {
    const wording = {
      en: `this input is outside the limits of ${this.problem}: ${en}`,
      ko: `${this.problem} 문제의 입력 조건에 맞지 않습니다: ${ko}`,
    };
    return line === undefined ? new InputError(wording) : this.error(wording, line);
  }
}
