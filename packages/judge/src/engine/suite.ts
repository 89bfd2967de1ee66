import { quote } from "@gridwave/core/checks";
import { InputError } from "../input/reader";
import { Random } from "../random";
import { caseOf } from "./case";
import { hasModels } from "./exercise";
import { minimalCases } from "./minimal";
import type { Case, PendingCase, Problem, Recipe, SizedShape, Supply } from "./problem";
import { readCase } from "./read-case";
import { rotation, shaped, smallSize, unturned } from "./recipes";
import { inParallel } from "./scheduling";

/** The `extra` cases are small random ones, of which a check runs as many as it has time for. */
const TIERS = ["small", "medium", "largest", "extra"] as const;

export interface SuiteRecipe extends Recipe {
  readonly tier: (typeof TIERS)[number];
}

/** Models find the rare cases that matter. Without them, only numbers do. */
const RANDOM_CASES = { withModels: { small: 42, extra: 0 }, without: { small: 100, extra: 900 } };
/** Multiples of the small size. */
const MEDIUM_SCALES = [1.5, 2.5, 4.4, 6.25];
const SHAPES_A_SCALE = 3;

/** The first is the default of `gen`. */
export function shapeNames(problem: Problem): string[] {
  const { shapes, supplies = [], samples } = problem;
  const isFixed = ({ kind }: Supply): number => Number(kind !== "random");
  return [
    ...Object.keys(shapes),
    ...supplies.toSorted((a, b) => isFixed(a) - isFixed(b)).map(({ name }) => name),
    ...(samples.length > 0 ? ["sample"] : []),
    ...(hasModels(problem) ? ["minimal"] : []),
  ];
}

/**
 * Nothing if the problem's validator refuses the input. For the shapes `sample` and `minimal`, which
 * are lists, the seed picks one.
 */
export async function generate(problem: Problem, recipe: Recipe): Promise<Case | undefined> {
  const { shape, seed, size } = recipe;
  if (Object.hasOwn(problem.shapes, unturned(shape).shape))
    return caseOf(problem, shaped(problem, size === undefined ? { shape, seed } : recipe));
  const names = shapeNames(problem);
  if (!names.includes(shape)) {
    const list = names.join(", ");
    const wording = {
      en: `shape: expected one of ${list}, found ${quote(shape)}`,
      ko: `${quote(shape)} 모양은 없습니다. 고를 수 있는 모양: ${list}`,
    };
    throw new InputError(wording, "bad-option");
  }
  if (size !== undefined) {
    const wording = {
      en: `the shape ${shape} has no size, only a seed`,
      ko: `${shape} 모양에는 크기가 없고 시드만 있습니다`,
    };
    throw new InputError(wording, "bad-option");
  }

  const pick = <Item>(items: readonly Item[]): Item => items[seed % items.length];
  const supply = problem.supplies?.find(({ name }) => name === shape);
  const given = supply
    ? await supply.make(seed)
    : shape === "minimal" && hasModels(problem)
      ? pick(minimalCases(problem))
      : await readCase(problem, pick(problem.samples));
  return given && { ...given, recipe: { shape, seed } };
}

/** The cases of a check, smallest first, so that the first failure needs little shrinking. */
export function suiteOf(problem: Problem, seed: number): SuiteRecipe[] {
  const { shapes, samples, size: span, supplies = [] } = problem;
  const models = hasModels(problem) ? problem : undefined;
  const random = new Random(seed);
  const newSeed = (): number => random.int(0, 999_999);
  const drawn = ([shape, size]: SizedShape): Recipe => ({ shape, size, seed: newSeed() });
  const supplied = (wanted: Supply["kind"]): Recipe[] =>
    supplies.filter(({ kind }) => kind === wanted).map(({ name }) => ({ shape: name, seed: 0 }));
  const generators = supplied("random");

  /** Shapes and generators take turns. */
  function randomCases(count: number): Recipe[] {
    const own = Object.keys(shapes).length > 0 ? [...rotation(problem, random, count)] : [];
    return Array.from({ length: count }, (_, at) =>
      generators.length === 0 || (own.length > 0 && at % 2 === 0)
        ? own[at]
        : { ...generators[(own.length > 0 ? at >> 1 : at) % generators.length], seed: newSeed() },
    ).filter(Boolean);
  }
  const medium = MEDIUM_SCALES.flatMap((scale) => {
    const size = Math.min(span.most, Math.round(scale * smallSize(problem)));
    const some = random.shuffle(Object.keys(shapes)).slice(0, SHAPES_A_SCALE);
    return some.map((shape): SizedShape => [shape, size]);
  });
  const slow = models?.mistakes.flatMap(({ slow }) => (slow?.on ? [slow.on] : [])) ?? [];
  slow.sort(([, a], [, b]) => a - b);
  // A program that blows up should meet the case that stops it before one that it only just survives.
  const isEarly = ([, size]: SizedShape): boolean => medium.some(([, other]) => size <= other);
  const counts = RANDOM_CASES[models ? "withModels" : "without"];
  const tiers: Record<SuiteRecipe["tier"], Recipe[]> = {
    small: [
      ...(models ? minimalCases(models) : []).map((_, at) => ({ shape: "minimal", seed: at })),
      ...samples.map((_, at) => ({ shape: "sample", seed: at })),
      ...supplied("small"),
      ...randomCases(counts.small),
    ],
    medium: [...slow.filter(isEarly), ...medium, ...slow.filter((one) => !isEarly(one))].map(drawn),
    largest: [...problem.largest.map(drawn), ...supplied("large")],
    extra: randomCases(counts.extra),
  };
  return TIERS.flatMap((tier) => tiers[tier].map((recipe) => ({ ...recipe, tier })));
}

/** A check's cases, each made when it is first wanted. */
export class Suite {
  private static last: Suite | undefined;
  private readonly recipes: readonly SuiteRecipe[];
  private readonly made = new Map<Recipe, PendingCase>();

  private constructor(
    readonly problem: Problem,
    readonly seed: number,
  ) {
    this.recipes = suiteOf(problem, seed);
  }

  /** The last suite is kept, since a class's programs all take the same one. */
  static of(problem: Problem, seed: number): Suite {
    if (Suite.last?.problem !== problem || Suite.last.seed !== seed)
      Suite.last = new Suite(problem, seed);
    return Suite.last;
  }

  /** How many cases every program takes. */
  get length(): number {
    return this.recipes.filter(({ tier }) => tier !== "extra").length;
  }

  *cases(
    tiers: readonly SuiteRecipe["tier"][],
    isEnough = (): boolean => false,
  ): Generator<PendingCase> {
    for (const recipe of this.recipes.filter(({ tier }) => tiers.includes(tier))) {
      if (isEnough()) return;
      const given = this.made.get(recipe) ?? generate(this.problem, recipe);
      this.made.set(recipe, given);
      yield given;
    }
  }
}

/** The cases that every program takes, made side by side. */
export async function suiteCases(
  problem: Problem,
  seed: number,
  concurrency: number,
): Promise<Case[]> {
  const pending = Suite.of(problem, seed).cases(["small", "medium", "largest"]);
  const cases = await inParallel(pending, concurrency, async (given) => given);
  return cases.filter((given) => given !== undefined);
}
