import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, pathTo, runNode } from "../processes";

/** One of the judge's programs in learners' styles. */
export interface Sample {
  readonly name: string;
  readonly path: string;
  /** The ids of the hints that would be true of it. A right program has none. */
  readonly faults: readonly string[];
}

/** The exercises' numbers, in course order. */
export function exerciseIds(): string[] {
  const exercises: { id: string }[] = JSON.parse(runNode([CLI, "exercises", "--json"]));
  return exercises.map(({ id }) => id);
}

export function samplesOf(exercise: string, kind: "right" | "wrong"): Sample[] {
  const folder = pathTo(`../../judge/programs/${exercise}`);
  const names = readdirSync(folder).filter((name) => name.startsWith(`${kind}-`));
  return names.map((name) => {
    const path = join(folder, name);
    const faults = /^(?:#|\/\/) faults: (.*)/.exec(readFileSync(path, "utf8"))?.[1].split(", ");
    return { name, path, faults: faults ?? [] };
  });
}
