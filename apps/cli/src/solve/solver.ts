import type { Cell, Diagonal, Size } from "@gridwave/core";
import type { Answers, ProblemName, Questions } from "@gridwave/formats/problems";
import type { Option } from "commander";

/** The flags of all solving commands. Each command accepts only its own. */
export interface Flags {
  json?: boolean;
  show?: boolean;
  explain?: boolean;
  maxWork?: number;
  from?: Cell;
  to?: Cell;
  diagonal?: Diagonal;
  inputFormat?: string;
  out?: string;
  maxStep?: number;
  slack?: number;
  nodata?: number;
  fromLonlat?: [number, number];
  toLonlat?: [number, number];
  crs?: string;
  maxBreaks?: number;
  board?: Size;
  directed?: boolean;
}

/** A question ready to solve, and what its command does about the answer beyond printing it. */
export interface Job<Name extends ProblemName> {
  readonly question: Questions[Name];
  /** Whether solving could take a second. */
  readonly isBig: boolean;
  /** What `--json` prints, if not the answer itself. */
  json?(answer: Answers[Name]): unknown;
  /** More lines for `--show`. */
  caption?(answer: Answers[Name]): Promise<string[]>;
  finish?(answer: Answers[Name]): Promise<void>;
}

/** What one problem adds to the solving command. */
export interface Solver<Name extends ProblemName> {
  flags(): Option[];
  /** The input's format and some examples. */
  readonly help: string;
  load(file: string | undefined, flags: Flags): Promise<Job<Name>>;
}

/** Cells, edges or bytes beyond which work could take a second. */
export const BIG = 500_000;
