import { minRange } from "../problems/min-range";
import { path } from "../problems/path";
import type { GridSolver } from "../problems/table";
import { wallBreak } from "../problems/wall-break";
import { decodeText } from "../text/decode";
import { InputError, type Remedy } from "../text/message";
import { readHeader } from "../text/rows";
import { Scanner } from "../text/scanner";
import type { Raster, Source } from "./raster";

/** A problem's own text: the judge's input, or bare rows. */
export function readPlainText({ bytes, format }: Source, problem: GridSolver): Raster {
  try {
    const { parse } = { "min-range": minRange, "wall-break": wallBreak, path, trail: minRange }[
      problem
    ];
    const [text, bareRows] = [decodeText(bytes), format === "rows"];
    const raster = parse(text, { bareRows });
    const isLiteral =
      parse !== minRange.parse ||
      (!bareRows && readHeader(new Scanner(text).begin(), 1, 2) !== undefined);
    return { ...raster, stored: { isLiteral } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const remedy = remedyFor(error, bytes.includes("\t".charCodeAt(0)));
    throw new InputError({ ...error.detail, remedy }, error.code);
  }
}

function remedyFor({ code, detail }: InputError, hasTabs: boolean): Remedy | undefined {
  const use = (when: string, ...values: string[]): Remedy => ({ option: "format", values, when });
  if (code === "header-mismatch") return use("if the first line is data", "rows");
  if (detail.id === "unsupported") return use("if the file's name does not give its format");
  if (/found "[[{]/.test(detail.text)) return use("for JSON", "json");
  const isTable = /found "[^"]*[,;]/.test(detail.text) || (code === "bad-input" && hasTabs);
  return isTable ? use("for a spreadsheet", "csv") : undefined;
}
