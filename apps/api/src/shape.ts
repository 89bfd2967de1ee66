import { GridwaveError } from "@gridwave/core";
import { mismatch, quote } from "@gridwave/core/checks";
import type * as z from "zod";

type Issue = z.core.$ZodIssue;

/** Requires parsed JSON to have a schema's shape. */
export function checkShape<Body>(json: unknown, schema: z.ZodType<Body>): Body {
  const checked = schema.safeParse(json, { reportInput: true, error: () => "" });
  if (checked.success) return checked.data;
  throw shapeError(checked.error.issues, []);
}

function shapeError(issues: Issue[], within: PropertyKey[]): GridwaveError {
  // A misspelt name also leaves a field missing, and is the more useful of the two to hear of.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = [...within, ...issue.path];
  const place = path.join(".") || "body";
  if (issue.code === "unrecognized_keys")
    return new GridwaveError("bad-option", `${place}: unknown field ${quote(issue.keys[0])}`);
  if (issue.input === undefined)
    return new GridwaveError("bad-option", `${place}: this field is required`);
  // Of a union's choices, the one that was meant is of the right kind and wrong only inside.
  const meant =
    issue.code === "invalid_union" &&
    issue.errors.find(([{ path, code }]) => path.length > 0 || code === "unrecognized_keys");
  if (meant) return shapeError(meant, path);
  return mismatch("bad-option", place, expectationOf(issue), issue.input);
}

function expectationOf(issue: Issue): string {
  if (issue.code === "invalid_union")
    return issue.errors.map(([first]) => expectationOf(first)).join(" or ");
  if (issue.code === "invalid_value")
    return issue.values.length > 1 ? `one of ${issue.values.join(", ")}` : quote(issue.values[0]);
  const kind = issue.code === "invalid_type" ? issue.expected.replace("record", "object") : "array";
  return `${/^[ao]/.test(kind) ? "an" : "a"} ${kind}`;
}
