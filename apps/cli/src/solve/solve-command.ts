import type {
  Cell,
  Costs,
  Diagonal,
  HexLayout,
  Limit,
  MapDiagonal,
  Minimize,
  PathQuery,
  Size,
} from "@gridwave/core";
import type { Screen } from "@gridwave/formats/paint";
import type { Answers, Questions, SolverName } from "@gridwave/formats/problems";
import type { Bounds, HeightUnit } from "@gridwave/formats/raster";
import type { Option } from "commander";

/** A cell, or a longitude and a latitude. */
export type Stop = Cell | [number, number];

/** The flags of all solving commands. Each command accepts only its own. */
export interface Flags<Name extends SolverName = SolverName> {
  json?: boolean;
  show?: boolean;
  explain?: boolean;
  maxWork?: number;
  /** Only `path` and `reach` have a use for more than the last. */
  from?: Cell[];
  to?: Cell[];
  fromLonlat?: [number, number][];
  toLonlat?: [number, number][];
  diagonal?: Name extends "path" ? MapDiagonal : Diagonal;
  inputFormat?: string;
  nodata?: number[] | "none";
  band?: number;
  heightRange?: [number, number];
  crs?: string;
  heightUnit?: HeightUnit;
  out?: string[];
  maxStep?: number;
  slack?: number;
  maxBreaks?: number;
  board?: Size;
  directed?: boolean;
  costs?: Costs;
  closest?: boolean;
  diagonalCost?: number;
  hex?: HexLayout;
  size?: number;
  /** A file. */
  barriers?: string;
  turnCost?: number;
  headings?: PathQuery["headings"];
  within?: number;
  maxCost?: number;
  corners?: boolean;
  minimize?: Minimize;
  maxGrade?: number;
  maxSlope?: number;
  crossWater?: boolean;
  moves?: 8 | 16;
  cellSize?: number;
  via?: Stop[];
  /** A file. */
  friction?: string;
  bbox?: Bounds;
  minutes?: number[];
  /** Cells for a path, and files for a trail. */
  avoid?: Name extends "path" ? Cell[] : string[];
}

/** A question ready to solve, and what its command does about the answer beyond printing it. */
export interface LoadedQuestion<Name extends SolverName> {
  readonly question: Questions[Name];
  /** The answer, if it took solving to learn how much of the input the question needs. */
  readonly answer?: Answers[Name] | Limit;
  /** Whether solving could take a second. */
  readonly isBig: boolean;
  /** What `--json` prints, in pieces, if not the answer as it is. */
  json?(answer: Answers[Name]): Iterable<string>;
  /** What `--show` draws, if the question is of a part of the input. */
  draw?(answer: Answers[Name], screen: Screen): string[];
  /** More lines for `--show`. */
  caption?(answer: Answers[Name]): Promise<string[]>;
  finish?(answer: Answers[Name]): Promise<void>;
}

/** What one solver adds to the solving command. */
export interface SolveCommand<Name extends SolverName> {
  /** Whether the input may be several files. */
  readonly takesTiles?: boolean;
  flags(): Option[];
  /** The input's format and some examples. */
  readonly help: string;
  load(files: string[], flags: Flags<Name>): Promise<LoadedQuestion<Name>>;
}

/** Cells, edges or bytes beyond which work could take a second. */
export const BIG = 500_000;
