import { GridwaveError } from "@gridwave/core";
import type { Context } from "hono";

const TITLES = {
  400: "Bad Request",
  401: "Unauthorized",
  404: "Not Found",
  405: "Method Not Allowed",
  413: "Content Too Large",
  415: "Unsupported Media Type",
  422: "Unprocessable Content",
  500: "Internal Server Error",
} as const;

export type ErrorStatus = keyof typeof TITLES;

/** The library's codes, and then those that only HTTP has. */
export const PROBLEM_CODES = [
  "bad-grid",
  "bad-graph",
  "bad-option",
  "bad-input",
  "header-mismatch",
  "ambiguous-input",
  "out-of-range",
  "too-large",
  "limit",
  "unauthorized",
  "not-found",
  "method-not-allowed",
  "unsupported-media-type",
  "internal",
] as const;

type ProblemCode = (typeof PROBLEM_CODES)[number];

/** An RFC 9457 problem document. */
export interface ProblemDetails {
  type: "about:blank";
  title: string;
  status: number;
  detail: string;
  code: ProblemCode;
}

/** Turns a request away for a reason that only HTTP has. */
export class Refusal extends Error {
  constructor(
    readonly status: ErrorStatus,
    readonly code: ProblemCode,
    detail: string,
  ) {
    super(detail);
  }
}

export function respondToError(error: Error, c: Context): Response {
  const { status, code, message } = refusalOf(error);
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  const details: ProblemDetails = {
    type: "about:blank",
    title: TITLES[status],
    status,
    detail: message,
    code,
  };
  return c.body(JSON.stringify(details), status, { "Content-Type": "application/problem+json" });
}

function refusalOf(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof GridwaveError) {
    return new Refusal(error.code === "too-large" ? 413 : 400, error.code, error.message);
  }
  console.error(error);
  return new Refusal(500, "internal", "the server failed; its log has the cause");
}
