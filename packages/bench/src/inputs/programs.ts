import { programs } from "@gridwave/judge/programs";
import { CLI, runNode } from "../processes";

/** One of the judge's programs in learners' styles. */
export type Sample = (typeof programs)[number];

/** The exercises' numbers, in course order. */
export function exerciseIds(): string[] {
  const exercises: { id: string }[] = JSON.parse(runNode([CLI, "exercises", "--json"]));
  return exercises.map(({ id }) => id);
}

export function samplesOf(exercise: string, kind: "right" | "wrong"): Sample[] {
  return programs.filter((one) => one.exercise === exercise && one.name.startsWith(`${kind}-`));
}
