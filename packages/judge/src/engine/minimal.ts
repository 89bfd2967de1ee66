import { TURNS } from "../input/part";
import { bySize, firstOf, validCases } from "./case";
import type { Exercise } from "./exercise";
import { predict, RIGHT, variantsOf } from "./model";
import type { Case } from "./problem";
import { exerciseCase } from "./read-case";
import { pool } from "./recipes";

const known = new WeakMap<Exercise, readonly Case[]>();

/**
 * The exercise's corners, and a smallest case against each model of each mistake, with those cases
 * turned. They do not depend on a check's seed, so a known mistake is caught on every seed.
 */
export function minimalCases(exercise: Exercise): readonly Case[] {
  const cases = known.get(exercise) ?? findMinimal(exercise);
  known.set(exercise, cases);
  return cases;
}

function findMinimal(exercise: Exercise): Case[] {
  const found = new Map<string, Case>();
  const add = (given: Case): void => {
    const turned = TURNS.map((turn) => exercise.input.turned(given.question, turn));
    for (const one of [given, ...validCases(exercise, turned)]) found.set(one.input, one);
  };
  for (const text of exercise.corners) add(exerciseCase(exercise, text));

  for (const { habits } of variantsOf(exercise)) {
    const fails = (given: Case): boolean => predict(exercise, habits, given) !== RIGHT;
    if ([...found.values()].some(fails)) continue;
    const failing = firstOf(pool(exercise), fails);
    if (failing) add(shrunk(exercise, failing, fails));
  }
  return [...found.values()].sort(bySize);
}

/** The case, made simpler for as long as it `fails`. */
function shrunk(exercise: Exercise, failing: Case, fails: (given: Case) => boolean): Case {
  const simpler = firstOf(validCases(exercise, exercise.input.simpler(failing.question)), fails);
  return simpler ? shrunk(exercise, simpler, fails) : failing;
}
