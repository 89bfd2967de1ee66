import { mismatch } from "@gridwave/core/checks";
import { TURNS } from "../input/part";
import { Random } from "../random";
import { type Case, caseOf, type Recipe } from "./case";
import type { Exercise } from "./exercise";
import { MODEL_SIZE } from "./model";

/** The largest size that a small case has. */
export const smallSize = ({ size }: Exercise): number =>
  Math.min(size.most, size.small ?? Math.max(3, size.least) + 5);

/** A case of one of the exercise's shapes. It is turned only if it then keeps to the rules. */
export function shaped(exercise: Exercise, recipe: Recipe): Case {
  const { input, shapes } = exercise;
  const { unit, least, most } = exercise.size;
  const { size = Math.min(most, exercise.size.small ?? least + 5) } = recipe;
  const turn = TURNS.find((name) => recipe.shape.endsWith(`-${name}`));
  const shape = turn ? recipe.shape.slice(0, -turn.length - 1) : recipe.shape;
  if (!Object.hasOwn(shapes, shape))
    throw mismatch(
      "bad-option",
      "shape",
      `one of ${shapeNames(exercise).join(", ")}`,
      recipe.shape,
    );
  if (size < least || size > most)
    throw mismatch("out-of-range", "size", `a ${unit} from ${least} to ${most}`, size);
  const question = shapes[shape](new Random(recipe.seed), size);
  const turned = turn && input.turned(question, turn);
  return { ...caseOf(exercise, turned && !input.brokenRule(turned) ? turned : question), recipe };
}

export function shapeNames(exercise: Exercise): string[] {
  return [...Object.keys(exercise.shapes), "sample", "minimal"];
}

/** How many cases the pool has, up to each multiple of the small size. */
const POOL = [
  [150, 1],
  [350, 2],
  [200, 3],
];

const pools = new WeakMap<Exercise, { recipes: Recipe[]; cases: Case[] }>();

/** Fixed cases in which to look for one that shows a mistake, roughly smallest first. */
export function* pool(exercise: Exercise): Generator<Case> {
  const random = new Random(0);
  const upTo = ([count, scale]: number[]): Recipe[] => [
    ...rotation(exercise, random, count, Math.min(exercise.size.most, scale * smallSize(exercise))),
  ];
  const made = pools.get(exercise) ?? { recipes: POOL.flatMap(upTo), cases: [] };
  pools.set(exercise, made);
  for (const [at, recipe] of made.recipes.entries()) {
    made.cases[at] ??= shaped(exercise, recipe);
    if (made.cases[at].size <= MODEL_SIZE) yield made.cases[at];
  }
}

/** Recipes that go through every shape and turn in rotation, at sizes that rise to `most`. */
export function* rotation(
  exercise: Exercise,
  random: Random,
  count: number,
  most = smallSize(exercise),
): Generator<Recipe> {
  const shapes = Object.keys(exercise.shapes);
  const least = Math.min(most, Math.max(3, exercise.size.least));
  const endings = ["", ...TURNS.map((turn) => `-${turn}`)];
  for (let at = 0; at < count; at++) {
    const lap = Math.floor(at / shapes.length);
    yield {
      shape: shapes[at % shapes.length] + endings[(lap + (at % shapes.length)) % endings.length],
      size: least + Math.floor(((most - least + 1) * at) / count),
      seed: random.int(0, 999_999),
    };
  }
}
