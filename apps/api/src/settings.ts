import { quote } from "@gridwave/core/checks";
import type { InputLimits } from "@gridwave/formats/problems";
import type { Context } from "hono";
import { env } from "hono/adapter";
import { Refusal } from "./problem-details";

/** What the owner of a deployment may set. */
interface Bindings {
  API_TOKEN?: string;
  CORS_ORIGIN?: string;
  MAX_CELLS?: string | number;
}

export interface Settings {
  readonly token: string | undefined;
  readonly origins: "*" | string[];
  readonly limits: InputLimits;
}

export interface AppEnv {
  Bindings: Bindings;
  Variables: { settings: Settings };
}

// Chosen so that the largest request fits a Worker's 128 MB.
export const MAX_BODY_BYTES = 16 * 2 ** 20;
/** The values are a full grid's, two more for each array or object, and a request's fields. */
export const JSON_LIMITS = { containers: 2 ** 18, values: 2 ** 20 + 2 ** 19 + 64 };
/** For the tables of one search, whatever its options. The rest is for the grid and the body. */
export const MAX_TABLE_BYTES = 56 * 2 ** 20;
export const MAX_ROUTE = 2 ** 17;
/** Bounds on what a path's options cost and `maxWork` does not count. */
export const PATH_LIMITS = {
  /** Its starts, and its goals. */
  ends: 2 ** 16,
  /**
   * Its barriers; the places that `avoid` closes, size² for each cell; and its starts and goals
   * beside any option that needs a table of its own.
   */
  list: 2 ** 14,
  /** With `within`, which looks at every goal from each cell near them. */
  nearGoals: 64,
  /** With `turnCost`, which keeps up to 8 states for each. */
  turningCells: 2 ** 17,
  /** No larger unit fits any grid, and each doubling is a pass over the grid. */
  size: 2 ** 10,
};
/** The same for a trail. */
export const TRAIL_LIMITS = {
  /** With a turn cost, which keeps 80 bytes for each. */
  turningCells: 2 ** 18,
  /** Less than other searches have, since `friction` leaves garbage. */
  tableBytes: 36 * 2 ** 20,
  stops: 16,
  /** With a cell size for each. */
  sizedRows: 2 ** 16,
  /** With `friction`, which is parsed whole. */
  frictionCells: 2 ** 18,
};
export const LIMITS: InputLimits = {
  cells: 2 ** 20,
  vertices: 2 ** 18,
  edges: 250_000,
  cases: 10_000,
};

export function settingsOf(c: Context<AppEnv>): Settings {
  const variables = processVariables(c);
  const read = (name: keyof Bindings): string =>
    String(c.env?.[name] ?? variables[name] ?? "").trim();
  const origins = read("CORS_ORIGIN")
    .split(",")
    .map((origin) => origin.trim().replace(/\/$/, ""));
  const most = mostCells(read("MAX_CELLS"));
  return {
    token: read("API_TOKEN") || undefined,
    origins: origins[0] === "" || origins.includes("*") ? "*" : origins,
    limits: {
      cells: Math.min(LIMITS.cells, most),
      vertices: Math.min(LIMITS.vertices, most),
      edges: Math.min(LIMITS.edges, most),
      cases: Math.min(LIMITS.cases, most),
    },
  };
}

/** As a person writes it: 10000, 10,000, 10.000, 10 000 or 10_000. */
function mostCells(text: string): number {
  const isGrouped = /^\d{1,3}([,._\s]\d{3})+$/.test(text);
  const most = Number((isGrouped ? text.replace(/\D/g, "") : text) || Infinity);
  if (most >= 1 && most === Math.floor(most)) return most;
  const detail = `the server's MAX_CELLS: expected a whole number from 1, found ${quote(text)}`;
  throw new Refusal(500, "internal", detail);
}

function processVariables(c: Context): Bindings {
  try {
    return env(c) ?? {};
  } catch {
    // Deno throws unless it was allowed to read them.
    return {};
  }
}
