import { leastStep } from "@gridwave/core/trace";
import { difference } from "../text/numbers";
import type { Answers, Questions } from "./table";

/** If `maxStep` alone leaves min-range no route, the least limit that would give one. */
export function describeStepLimit(
  question: Questions["min-range"],
  answer: Answers["min-range"],
): { leastStep: number } | undefined {
  const { grid, maxStep } = question;
  if (maxStep === undefined || answer.status === "found" || answer.reason !== "disconnected")
    return undefined;
  const step = leastStep(grid, question, maxStep);
  return step && { leastStep: difference(step.high, step.low, grid.values) };
}
