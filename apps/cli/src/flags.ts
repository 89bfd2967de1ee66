import type { Cell, Costs, PathQuery, Size } from "@gridwave/core";
import type { Bounds } from "@gridwave/formats/raster";
import { readNumber, type Wording } from "@gridwave/formats/text";
import { Option } from "commander";
import { CliError } from "./errors";

/** Reads a flag's value, or gives nothing if it is not what `expected` describes. */
interface ValueKind<Value> {
  readonly expected: Wording;
  /** @param earlier What the flag holds if it was given before. */
  read(text: string, earlier?: Value): Value | undefined;
}

export function flag<Value>(spelling: string, help: string, kind: ValueKind<Value>): Option {
  return new Option(spelling, help).argParser((text, earlier?: Value) => {
    const value = kind.read(text.trim(), earlier);
    if (value !== undefined) return value;
    const given = text.replaceAll("\n", " ");
    throw new CliError({
      en: `option '${spelling}' argument '${given}' is invalid. Expected ${kind.expected.en}.`,
      ko: `'${spelling}' 옵션의 값('${given}')이 올바르지 않습니다. 올바른 값: ${kind.expected.ko}`,
    });
  });
}

/** For a flag that may be repeated. */
export function several<Value>({ expected, read }: ValueKind<Value>): ValueKind<Value[]> {
  return {
    expected,
    read(text, earlier = []) {
      const value = read(text);
      return value === undefined ? undefined : [...earlier, value];
    },
  };
}

/** A flag that names a file, and may be repeated. A name keeps any spaces round it. */
export function filesFlag(spelling: string, help: string): Option {
  return new Option(spelling, help).argParser((name, earlier: string[] = []) => [...earlier, name]);
}

/** Through a script, PowerShell passes an unquoted list with spaces in place of its commas. */
const LIST = /\s*,\s*|\s+/;

function numberKind(expected: Wording, isValid: (value: number) => boolean): ValueKind<number> {
  return {
    expected,
    read(text) {
      const value = readNumber(text) ?? NaN;
      return Number.isFinite(value) && isValid(value) ? value : undefined;
    },
  };
}

function numbersIn(text: string, kind: ValueKind<number>, separator = LIST): number[] | undefined {
  const values = text.split(separator).map((word) => kind.read(word.trim()));
  return values.every((value) => value !== undefined) ? values : undefined;
}

function pairIn(text: string, separator: RegExp, kind: ValueKind<number>): number[] | undefined {
  const values = numbersIn(text, kind, separator);
  return values?.length === 2 ? values : undefined;
}

function pairKind<Value>(
  expected: Wording,
  separator: RegExp,
  part: ValueKind<number>,
  make: (a: number, b: number) => Value,
): ValueKind<Value> {
  return {
    expected,
    read(text) {
      const pair = pairIn(text, separator, part);
      return pair && make(pair[0], pair[1]);
    },
  };
}

export const NUMBER = numberKind({ en: "a number", ko: "수" }, () => true);
export const DISTANCE = numberKind(
  { en: "a number of at least 0", ko: "0 이상의 수" },
  (value) => value >= 0,
);
export const POSITIVE = numberKind(
  { en: "a number above 0", ko: "0보다 큰 수" },
  (value) => value > 0,
);
export const WHOLE = numberKind(
  { en: "a whole number", ko: "0 이상의 정수" },
  (value) => Number.isInteger(value) && value >= 0,
);

export const CELL = pairKind(
  { en: "ROW,COL, counted from 0", ko: "0부터 센 행,열" },
  LIST,
  WHOLE,
  (row, col): Cell => ({ row, col }),
);

export const HEADINGS: ValueKind<PathQuery["headings"]> = {
  expected: {
    en: "from=ROWS,COLS or to=ROWS,COLS, each once, such as from=0,1 for a step to the right",
    ko: "from=행,열 또는 to=행,열을 한 번씩 (예: 오른쪽으로 한 칸은 from=0,1)",
  },
  read(text, earlier = {}) {
    const [, end, pair = ""] = /^(from|to)\s*=\s*(.*)/.exec(text) ?? [];
    const [row, col] = pairIn(pair, LIST, NUMBER) ?? [];
    return row === undefined || end in earlier ? undefined : { ...earlier, [end]: { row, col } };
  },
};

export const BOARD = pairKind(
  { en: "ROWSxCOLS, such as 8x8", ko: "행x열 (예: 8x8)" },
  /[x\u00d7]/i,
  WHOLE,
  (rows, cols): Size => ({ rows, cols }),
);
export const LON_LAT = pairKind(
  { en: "LON,LAT in degrees", ko: "도 단위의 경도,위도" },
  LIST,
  NUMBER,
  (lon, lat): [number, number] => [lon, lat],
);

export const BOX: ValueKind<Bounds> = {
  expected: { en: "WEST,SOUTH,EAST,NORTH in degrees", ko: "도 단위의 서,남,동,북" },
  read(text) {
    const sides = numbersIn(text, NUMBER);
    if (sides?.length !== 4) return undefined;
    const [west, south, east, north] = sides;
    return { west, south, east, north };
  },
};

export const MINUTES: ValueKind<number[]> = {
  expected: {
    en: "minutes above 0, with commas between, such as 30,60",
    ko: "쉼표로 구분한, 0보다 큰 분 단위 시간 (예: 30,60)",
  },
  read: (text, earlier = []) => numbersIn(text, POSITIVE)?.concat(earlier),
};

export const HEIGHT_RANGE = pairKind(
  { en: "LOW,HIGH", ko: "낮은 값,높은 값" },
  LIST,
  NUMBER,
  (low, high) => [low, high],
);
export const BAND = numberKind(
  { en: "a band, from 1", ko: "1부터 센 밴드 번호" },
  (value) => Number.isInteger(value) && value >= 1,
);

export const NO_DATA: ValueKind<number[] | "none"> = {
  expected: {
    en: 'a number, several with commas between, or "none"',
    ko: '수 하나, 쉼표로 구분한 여러 수, 또는 "none"',
  },
  read: (text) => (text.toLowerCase() === "none" ? "none" : numbersIn(text, NUMBER)),
};

export const PERCENT: ValueKind<number> = {
  expected: { en: "a percentage of at least 0, such as 10", ko: "0 이상의 백분율 (예: 10)" },
  read: (text) => DISTANCE.read(text.replace(/\s*%$/, "")),
};

export const SLOPE: ValueKind<number> = {
  expected: { en: `${PERCENT.expected.en}, or none`, ko: `${PERCENT.expected.ko} 또는 none` },
  read: (text) => (text.toLowerCase() === "none" ? Infinity : PERCENT.read(text)),
};

export const MOVES = numberKind(
  { en: "8 or 16", ko: "8 또는 16" },
  (value) => value === 8 || value === 16,
);

export const COSTS: ValueKind<Costs> = {
  expected: {
    en: `"values", or VALUE=COST pairs such as 0=1,2=5, with each value once and no cost below 0`,
    ko: '"values", 또는 0=1,2=5 같은 값=비용 쌍 (각 값은 한 번씩, 비용은 0 이상)',
  },
  read(text, earlier) {
    if (text === "values" || earlier === "values") return earlier ? undefined : "values";
    const table = { ...earlier };
    for (const pair of text.replace(/\s*=\s*/g, "=").split(LIST)) {
      const price = pairIn(pair, /=/, NUMBER);
      if (!price) return undefined;
      const [value, cost] = price;
      if (cost < 0 || value in table) return undefined;
      table[value] = cost;
    }
    return table;
  },
};

export const EPSG: ValueKind<string> = {
  expected: { en: "EPSG:N, such as EPSG:4326", ko: "EPSG:N (예: EPSG:4326)" },
  read: (text) => (/^EPSG:\d+(\+\d+)?$/i.test(text) ? text.toUpperCase() : undefined),
};
