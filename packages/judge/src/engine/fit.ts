import type { Case } from "./case";
import type { Exercise, Mistake } from "./exercise";
import { type Gist, predict, RIGHT, type Variant, variantsOf } from "./model";
import type { Deadline } from "./trials";

/** What a program was seen to do. */
export interface Observation {
  readonly given: Case;
  readonly gist: Gist;
}

/** A guess at a program: some mistakes, each with one choice of its habits. */
export interface Theory {
  readonly variants: readonly Variant[];
  readonly habits: object;
}

export interface Fit {
  /** The theories with fewest mistakes that miss fewest observations. */
  readonly theories: readonly Theory[];
  readonly misses: number;
}

interface Scored {
  readonly theory: Theory;
  readonly misses: number;
}

const MAX_MISTAKES = 4;
/** How many of the best theories of each size get another mistake added. */
const BEAM = 5;
/** Short of an exact fit, a further mistake must account for this many more observations. */
const LEAST_GAIN = 3;

const NO_MISTAKE: Theory = { variants: [], habits: {} };

export const theoryOf = (variants: readonly Variant[]): Theory => ({
  variants,
  habits: Object.assign({}, ...variants.map(({ habits }) => habits)),
});

export const mistakesOf = ({ variants }: Theory): Mistake<object>[] =>
  variants.map(({ mistake }) => mistake);

export const nameOf = (theory: Theory): string =>
  mistakesOf(theory)
    .map(({ id }) => id)
    .sort()
    .join();

/** The theory with one more mistake, in each way that agrees with its habits. */
function* extended(theory: Theory, variants: readonly Variant[]): Generator<Theory> {
  const own = new Map(Object.entries(theory.habits));
  for (const variant of variants) {
    if (theory.variants.some(({ mistake }) => mistake === variant.mistake)) continue;
    const agrees = Object.entries(variant.habits).every(
      ([habit, value]) => !own.has(habit) || own.get(habit) === value,
    );
    if (agrees) yield theoryOf([...theory.variants, variant]);
  }
}

/**
 * Finds the smallest sets of mistakes that account for what was seen. All single mistakes and all
 * pairs are tried for an exact fit; larger sets, and near fits, grow from the best smaller ones.
 */
export function fit(
  exercise: Exercise,
  seen: readonly Observation[],
  isLate: Deadline,
  wanted: "exact" | "near",
): Fit {
  const variants = variantsOf(exercise);
  // Failures go first, since they rule most theories out at once.
  const ordered = seen.toSorted(
    (a, b) => Number(a.gist === RIGHT) - Number(b.gist === RIGHT) || a.given.size - b.given.size,
  );
  const missesOf = ({ habits }: Theory, most: number): number => {
    let misses = 0;
    for (const [at, { given, gist }] of ordered.entries()) {
      if (predict(exercise, habits, given) === gist) continue;
      // What ruled out one theory is likely to rule out the next.
      if (most === 0) ordered.unshift(...ordered.splice(at, 1));
      if (++misses > most) break;
    }
    return misses;
  };
  /** Every choice of habits for these mistakes. */
  const choices = (mistakes: readonly Mistake<object>[]): Theory[] =>
    mistakes.reduce(
      (theories, mistake) => {
        const own = variants.filter((variant) => variant.mistake === mistake);
        return theories.flatMap((theory) => [...extended(theory, own)]);
      },
      [NO_MISTAKE],
    );

  const all = [...new Set(variants.map(({ mistake }) => mistake))];
  let best: Fit = { theories: [NO_MISTAKE], misses: missesOf(NO_MISTAKE, Infinity) };
  let beam: Scored[] = [{ theory: NO_MISTAKE, misses: best.misses }];
  for (let size = 1; size <= (wanted === "exact" ? 2 : MAX_MISTAKES) && best.misses > 0; size++) {
    const bases =
      size === 2 ? all.map((one) => [one]) : beam.map(({ theory }) => mistakesOf(theory));
    const exact: Theory[] = [];
    for (const set of distinctSets(bases, all)) {
      // Half a search could miss a rival, so it names nothing new.
      if (size > 1 && isLate()) return best;
      exact.push(...choices(set).filter((theory) => missesOf(theory, 0) === 0));
    }
    if (exact.length > 0) return { theories: exact, misses: 0 };
    if (wanted === "exact") continue;

    const scored = new Map<string, Scored>();
    for (const parent of beam) {
      if (isLate()) return best;
      for (const theory of extended(parent.theory, variants)) {
        const rival = scored.get(nameOf(theory))?.misses ?? parent.misses + 1;
        const misses = missesOf(theory, rival - 1);
        if (misses < rival) scored.set(nameOf(theory), { theory, misses });
      }
    }
    const ranked = [...scored.values()].sort((a, b) => a.misses - b.misses);
    beam = ranked.slice(0, BEAM);
    const misses = beam[0]?.misses ?? Infinity;
    if (misses > best.misses - LEAST_GAIN) continue;
    const close = ranked.filter((other) => other.misses < misses + LEAST_GAIN);
    best = { theories: close.map(({ theory }) => theory), misses };
  }
  return best;
}

/** Each of `bases` with each further mistake, once for each set. */
function distinctSets<Item>(bases: readonly Item[][], all: readonly Item[]): Item[][] {
  const sets = new Map<string, Item[]>();
  for (const base of bases) {
    for (const added of all.filter((item) => !base.includes(item))) {
      const set = all.filter((item) => item === added || base.includes(item));
      sets.set(set.map((item) => all.indexOf(item)).join(), set);
    }
  }
  return [...sets.values()];
}
