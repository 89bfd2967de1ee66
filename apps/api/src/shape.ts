import { GridwaveError } from "@gridwave/core";
import { mismatch, quote } from "@gridwave/core/checks";
import type * as z from "zod";

/** Requires parsed JSON to have a schema's shape. */
export function checkShape<Body>(json: unknown, schema: z.ZodType<Body>): Body {
  const checked = schema.safeParse(json, { reportInput: true, error: () => "" });
  if (checked.success) return checked.data;
  const { issues } = checked.error;
  // A misspelt name also leaves a field missing, and is the more useful of the two to hear of.
  throw shapeError(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]);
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
