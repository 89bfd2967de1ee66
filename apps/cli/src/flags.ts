import type { Cell, Size } from "@gridwave/core";
import { readNumber } from "@gridwave/formats/problems";
import { InvalidArgumentError, Option } from "commander";

/** Reads a flag's value, or gives nothing if it is not what `expected` describes. */
interface ValueKind<Value> {
  readonly expected: string;
  read(text: string): Value | undefined;
}

export function flag<Value>(spelling: string, help: string, kind: ValueKind<Value>): Option {
  return new Option(spelling, help).argParser((text) => {
    const value = kind.read(text.trim());
    if (value === undefined) throw new InvalidArgumentError(`Expected ${kind.expected}.`);
    return value;
  });
}

function numberKind(expected: string, isValid: (value: number) => boolean): ValueKind<number> {
  return {
    expected,
    read(text) {
      const value = readNumber(text) ?? NaN;
      return Number.isFinite(value) && isValid(value) ? value : undefined;
    },
  };
}

function pairKind<Value>(
  expected: string,
  separator: RegExp,
  part: ValueKind<number>,
  make: (a: number, b: number) => Value,
): ValueKind<Value> {
  return {
    expected,
    read(text) {
      const [a, b, ...rest] = text.split(separator).map((word) => part.read(word.trim()));
      return a === undefined || b === undefined || rest.length > 0 ? undefined : make(a, b);
    },
  };
}

export const NUMBER = numberKind("a number", () => true);
export const DISTANCE = numberKind("a number of at least 0", (value) => value >= 0);
export const POSITIVE = numberKind("a number above 0", (value) => value > 0);
export const WHOLE = numberKind("a whole number", (value) => Number.isInteger(value) && value >= 0);

export const CELL = pairKind(
  "ROW,COL, counted from 0",
  /,/,
  WHOLE,
  (row, col): Cell => ({ row, col }),
);
export const BOARD = pairKind(
  "ROWSxCOLS, such as 8x8",
  /[x×]/i,
  WHOLE,
  (rows, cols): Size => ({ rows, cols }),
);
export const LON_LAT = pairKind("LON,LAT in degrees", /,/, NUMBER, (lon, lat) => [lon, lat]);

export const EPSG: ValueKind<string> = {
  expected: "EPSG:N, such as EPSG:4326",
  read: (text) => (/^EPSG:\d+$/i.test(text) ? text.toUpperCase() : undefined),
};
