import { GridwaveError } from "@gridwave/core";
import { Random } from "../random";
import { type Case, type Recipe, readCase } from "./case";
import type { Exercise, Sized } from "./exercise";
import { minimalCases } from "./minimal";
import { rotation, shaped, smallSize } from "./shapes";

export interface SuiteRecipe extends Recipe {
  readonly tier: "small" | "medium" | "largest";
}

const SMALL_CASES = 42;
/** Multiples of the small size. */
const MEDIUM_SCALES = [1.5, 2.5, 4.4, 6.25];
const SHAPES_A_SCALE = 3;

/** For the shapes `sample` and `minimal`, which are lists, the seed picks one. */
export function generate(exercise: Exercise, { shape, seed, size }: Recipe): Case {
  if (shape !== "sample" && shape !== "minimal")
    return shaped(exercise, size === undefined ? { shape, seed } : { shape, seed, size });
  if (size !== undefined) {
    const message = `the shape ${shape} has no size; the seed picks from a list`;
    throw new GridwaveError("bad-option", message);
  }
  const pick = <Item>(items: readonly Item[]): Item => items[seed % items.length];
  const given =
    shape === "sample" ? readCase(exercise, pick(exercise.samples)) : pick(minimalCases(exercise));
  return { ...given, recipe: { shape, seed } };
}

/** The cases of a check, smallest first, so that the first failure needs little shrinking. */
export function suiteOf(exercise: Exercise, seed: number): SuiteRecipe[] {
  const random = new Random(seed);
  const drawn = ([shape, size]: Sized): Recipe => ({ shape, size, seed: random.int(0, 999_999) });
  const medium = MEDIUM_SCALES.flatMap((scale) => {
    const size = Math.min(exercise.size.most, Math.round(scale * smallSize(exercise)));
    const shapes = random.shuffle(Object.keys(exercise.shapes)).slice(0, SHAPES_A_SCALE);
    return shapes.map((shape): Sized => [shape, size]);
  });
  const slow = exercise.mistakes.flatMap(({ slow }) => (slow?.on ? [slow.on] : []));
  const tiers: Record<SuiteRecipe["tier"], Recipe[]> = {
    small: [
      ...minimalCases(exercise).map((_, at) => ({ shape: "minimal", seed: at })),
      ...exercise.samples.map((_, at) => ({ shape: "sample", seed: at })),
      ...rotation(exercise, random, SMALL_CASES),
    ],
    medium: [...medium, ...slow].sort(([, a], [, b]) => a - b).map(drawn),
    largest: exercise.largest.map(drawn),
  };
  return (["small", "medium", "largest"] as const).flatMap((tier) =>
    tiers[tier].map((recipe) => ({ ...recipe, tier })),
  );
}

/** A check's cases, each made when it is first wanted. */
export class Suite {
  private static last: Suite | undefined;
  readonly recipes: readonly SuiteRecipe[];
  private readonly made = new Map<Recipe, Case>();

  private constructor(
    readonly exercise: Exercise,
    readonly seed: number,
  ) {
    this.recipes = suiteOf(exercise, seed);
  }

  /** The last suite is kept, since a class's programs all take the same one. */
  static of(exercise: Exercise, seed: number): Suite {
    if (Suite.last?.exercise !== exercise || Suite.last.seed !== seed)
      Suite.last = new Suite(exercise, seed);
    return Suite.last;
  }

  *cases(...tiers: SuiteRecipe["tier"][]): Generator<Case> {
    for (const recipe of this.recipes.filter(({ tier }) => tiers.includes(tier))) {
      const given = this.made.get(recipe) ?? generate(this.exercise, recipe);
      this.made.set(recipe, given);
      yield given;
    }
  }
}
