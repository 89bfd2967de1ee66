import { GridwaveError } from "@gridwave/core";
import { checkLimit, mismatch, quote } from "@gridwave/core/checks";
import { occurrences } from "@gridwave/formats/problems";
import type * as z from "zod";
import { LIMITS, MAX_JSON_CONTAINERS } from "./settings";

/** More than any request has fields. */
const SPARE = 64;

/** Parses JSON and checks its shape. */
export function readJson<Body>(text: string, schema: z.ZodType<Body>): Body {
  checkBulk(text);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new GridwaveError(
      "bad-input",
      `body: not valid JSON: ${(error as Error).message.slice(0, 200)}`,
    );
  }
  const checked = schema.safeParse(json, { reportInput: true, error: () => "" });
  if (checked.success) return checked.data;
  const { issues } = checked.error;
  // A misspelt name also leaves a field missing, and is the more useful of the two to hear of.
  throw shapeError(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]);
}

/** Parsed JSON can take thirty times the memory of its text, so its parts are counted first. */
function checkBulk(text: string): void {
  checkLimit(
    "body",
    occurrences(text, "[") + occurrences(text, "{"),
    MAX_JSON_CONTAINERS,
    "arrays and objects",
  );
  if (text.length <= LIMITS.cells) return;
  checkLimit("body", occurrences(text, ","), LIMITS.cells + SPARE, "values");
  // The only strings that come in numbers are the names in blocked squares.
  const others =
    occurrences(text, '"') / 2 - occurrences(text, '"row"') - occurrences(text, '"col"');
  checkLimit("body", Math.floor(others), SPARE * SPARE, "strings");
}

function shapeError(issue: z.core.$ZodIssue): GridwaveError {
  const place = issue.path.join(".") || "body";
  if (issue.code === "unrecognized_keys") {
    return new GridwaveError("bad-option", `${place}: unknown field ${quote(issue.keys[0])}`);
  }
  if (issue.input === undefined)
    return new GridwaveError("bad-option", `${place}: this field is required`);
  if (issue.code === "invalid_value")
    return mismatch("bad-option", place, `one of ${issue.values.join(", ")}`, issue.input);
  const kind = issue.code === "invalid_type" ? issue.expected : "array";
  return mismatch("bad-option", place, `${/^[ao]/.test(kind) ? "an" : "a"} ${kind}`, issue.input);
}
