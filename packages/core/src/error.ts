/** What was wrong with the input. Codes are stable; the messages beside them may change. */
export type ErrorCode =
  | "bad-grid"
  | "bad-graph"
  | "bad-option"
  | "bad-input"
  | "header-mismatch"
  | "ambiguous-input"
  | "out-of-range"
  | "too-large";

/** Thrown for bad input. A search that finds no route returns a result instead. */
export class GridwaveError extends Error {
  override readonly name = "GridwaveError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Spells a value for a message: short, on one line, and with no control characters. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value).replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (hidden) => `\\u${(hidden.codePointAt(0) as number).toString(16).padStart(4, "0")}`,
  );
}

/** The error for a value that is not of the kind expected. */
export function mismatch(
  code: ErrorCode,
  place: string,
  expected: string,
  found: unknown,
): GridwaveError {
  return new GridwaveError(code, `${place}: expected ${expected}, found ${quote(found)}`);
}
