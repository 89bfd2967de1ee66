import { checkLimit, SIZE_LIMITS } from "@gridwave/core/checks";
import { minRange } from "../problems/min-range";
import { path } from "../problems/path";
import type { GridSolver } from "../problems/table";
import { wallBreak } from "../problems/wall-break";
import { decodeText } from "../text/decode";
import { InputError, type Remedy } from "../text/message";
import { countCells } from "./count-cells";
import type { Raster, Source } from "./raster";

/** A problem's own text: the judge's input, or bare rows. */
export function readPlainText({ bytes, format }: Source, problem: GridSolver): Raster {
  if (bytes.length > 2 * SIZE_LIMITS.cells) {
    const { cells, first } = countCells(bytes, " ");
    checkLimit("input", cells - (first <= 3 ? first : 0), SIZE_LIMITS.cells, "cells");
  }
  try {
    const { parse } = { "min-range": minRange, "wall-break": wallBreak, path, trail: minRange }[
      problem
    ];
    return parse(decodeText(bytes), { bareRows: format === "rows" });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError({ ...error.detail, remedy: remedyFor(error) }, error.code);
  }
}

function remedyFor({ code, detail }: InputError): Remedy | undefined {
  const use = (when: string, ...values: string[]): Remedy => ({ option: "format", values, when });
  if (code === "header-mismatch") return use("if the first line is data", "rows");
  if (detail.id === "unsupported") return use("if the file's name does not give its format");
  if (/found "[[{]/.test(detail.text)) return use("for JSON", "json");
  return /found "[^"]*[,;]/.test(detail.text) ? use("for a spreadsheet", "csv") : undefined;
}
