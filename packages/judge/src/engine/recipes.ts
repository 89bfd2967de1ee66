import { TURNS, type Turn } from "../input/part";
import { InputError } from "../input/reader";
import { Random } from "../random";
import { solved, unsolvedOf } from "./case";
import type { Exercise } from "./exercise";
import { MODEL_SIZE } from "./model";
import type { Case, Problem, Recipe, Unsolved } from "./problem";

/** The largest size that a small case has. */
export const smallSize = ({ size }: Problem): number =>
  Math.min(size.most, size.small ?? Math.max(3, size.least) + 5);

export function unturned(name: string): { shape: string; turn: Turn | undefined } {
  const turn = TURNS.find((each) => name.endsWith(`-${each}`));
  return { shape: turn ? name.slice(0, -turn.length - 1) : name, turn };
}

/** An input of one of the problem's shapes. It is turned only if it then keeps to the rules. */
export function shaped(problem: Problem, recipe: Recipe): Unsolved {
  const { input, shapes } = problem;
  const { unit, least, most } = problem.size;
  const { size = Math.min(most, problem.size.small ?? least + 5) } = recipe;
  const { shape, turn } = unturned(recipe.shape);
  if (size < least || size > most) {
    const wording = {
      en: `size: expected a ${unit} from ${least} to ${most}, found ${size}`,
      ko: `크기는 ${least} 이상 ${most} 이하여야 하는데 값이 ${size}입니다`,
    };
    throw new InputError(wording, "out-of-range");
  }
  const question = shapes[shape](new Random(recipe.seed), size);
  const turned = turn && input.turned(question, turn);
  return {
    ...unsolvedOf(problem, turned && !input.brokenRule(turned) ? turned : question),
    recipe,
  };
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
    made.cases[at] ??= solved(exercise, shaped(exercise, recipe));
    if (made.cases[at].size <= MODEL_SIZE) yield made.cases[at];
  }
}

/** Recipes that go through every shape and turn in rotation, at sizes that rise to `most`. */
export function* rotation(
  problem: Problem,
  random: Random,
  count: number,
  most = smallSize(problem),
): Generator<Recipe> {
  const shapes = Object.keys(problem.shapes);
  const least = Math.min(most, Math.max(3, problem.size.least));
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
