import { GridwaveError } from "@gridwave/core";
import type { Sliceable } from "../text/decode";
import { type Doubt, InputError, type Remedy } from "../text/message";
import { counted } from "../text/numbers";
import type { Source } from "./raster";
import { SETTINGS } from "./settings";

/** The choice between settings, each added to those already made. */
export function formatWith({ format, settings }: Source<Sliceable>, ...choices: string[]): Remedy {
  return {
    option: "format",
    values: choices.map((choice) => `${format}:${[...settings, choice]}`),
  };
}

/** The error for a table that can be read in two ways, with the setting for each. */
export function doubt(
  source: Source<Sliceable>,
  about: Doubt,
  text: string,
  line?: number,
): InputError {
  const remedy = formatWith(source, ...SETTINGS[about]);
  return new InputError({ id: "doubt", about, line, text, remedy }, "ambiguous-input");
}

/** The error for an option that this input gives no meaning to. */
export function needless(option: Remedy["option"], text: string): InputError {
  return new InputError({ id: "needless-option", option, text }, "bad-option");
}

/**
 * The error for a file of several bands, of which none was chosen, or one that it lacks.
 *
 * @param count The bands that could hold values, of `all`.
 */
export function whichBand(kind: string, count: number, band?: number, all = count): InputError {
  const text = `this ${kind} has ${counted(all, "band")}`;
  const detail = { id: "bands", count, text, remedy: bandAmong(count) } as const;
  return new InputError(detail, band ? "bad-option" : "ambiguous-input");
}

export function bandAmong(count: number): Remedy {
  const values = count > 4 ? [] : Array.from({ length: count }, (_, at) => `${at + 1}`);
  return { option: "band", values };
}

export function badInput(message: string): GridwaveError {
  return new GridwaveError("bad-input", message);
}

export function cutShort(kind: string, evidence: string): InputError {
  return new InputError({ id: "damaged", kind, text: `this ${kind} is cut short: ${evidence}` });
}

/** The error for a sound file that uses something we do not read. */
export function unsupported(kind: string, feature: string, advice: string): InputError {
  const text = `this ${kind} uses ${feature}, which is not supported; ${advice}`;
  return new InputError({ id: "unsupported", kind: `${kind} (${feature})`, text });
}

/** Runs another library's decoder, and reports its failure as bad input. */
export async function decoding<Value>(
  kind: string,
  decode: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await decode();
  } catch (error) {
    throw damaged(kind, error);
  }
}

/** @param error Why, in words or as a decoder threw it. One of our own errors stays as it is. */
export function damaged(kind: string, error: unknown): GridwaveError {
  if (error instanceof GridwaveError) return error;
  const cause = error instanceof Error ? error.message : String(error);
  const text = `cannot read this ${kind}, which may be cut short or damaged: ${cause}`;
  return new InputError({ id: "damaged", kind, text });
}

/** For work that can do without what bad input denies it. Any other failure is thrown again. */
export function withoutIt(error: unknown): undefined {
  if (error instanceof GridwaveError) return undefined;
  throw error;
}
