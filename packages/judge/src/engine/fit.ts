import { bySize } from "./case";
import type { Exercise, Mistake } from "./exercise";
import { type Gist, predict, RIGHT, type Variant, variantsOf } from "./model";
import type { Case } from "./problem";
import type { Deadline } from "./scheduling";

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
  readonly missed: readonly Observation[];
}

const MAX_MISTAKES = 4;
/** How many of the best theories of each size get another mistake added. */
const BEAM = 8;
/** A further mistake is scored only if it accounts for one of so many of the smallest misses. */
const GLANCE = 12;
/** Short of an exact fit, a further mistake must account for this many more observations. */
const LEAST_GAIN = 3;

const NO_MISTAKE: Theory = { variants: [], habits: {} };

export const theoryOf = (variants: readonly Variant[]): Theory => ({
  variants,
  habits: Object.assign({}, ...variants.map(({ habits }) => habits)),
});

export const mistakesIn = ({ variants }: Theory): Mistake<object>[] =>
  variants.map(({ mistake }) => mistake);

export const nameOf = (theory: Theory): string =>
  mistakesIn(theory)
    .map(({ id }) => id)
    .sort()
    .join();

/** The theory with each of `variants` that agrees with its habits. */
function extended(theory: Theory, variants: readonly Variant[]): Theory[] {
  const own = Object.entries(theory.habits);
  return variants
    .filter(({ habits }) =>
      own.every(([habit, value]) => !(habit in habits) || Reflect.get(habits, habit) === value),
    )
    .map((variant) => theoryOf([...theory.variants, variant]));
}

/** The search for theories that account for some observations. */
class Fitting {
  readonly variants: ReadonlyMap<Mistake<object>, readonly Variant[]>;
  private readonly ordered: Observation[];

  constructor(
    private readonly exercise: Exercise,
    seen: readonly Observation[],
  ) {
    const all = variantsOf(exercise);
    this.variants = new Map(
      all.map(({ mistake }) => [mistake, all.filter((other) => other.mistake === mistake)]),
    );
    // Failures go first, since they rule most theories out at once.
    this.ordered = seen.toSorted(
      (a, b) => Number(a.gist === RIGHT) - Number(b.gist === RIGHT) || a.given.size - b.given.size,
    );
  }

  private foretells({ habits }: Theory, { given, gist }: Observation): boolean {
    return predict(this.exercise, habits, given) === gist;
  }

  /** The observations that a theory misses, up to one more than `most`. */
  missedBy(theory: Theory, most = Infinity): Observation[] {
    const missed: Observation[] = [];
    for (const observation of this.ordered) {
      if (!this.foretells(theory, observation) && missed.push(observation) > most) break;
    }
    return missed;
  }

  /** The choices of habits for these mistakes that miss nothing. */
  exact(mistakes: readonly Mistake<object>[]): Theory[] {
    const theories = mistakes.reduce(
      (all, mistake) => all.flatMap((theory) => extended(theory, this.variants.get(mistake) ?? [])),
      [NO_MISTAKE],
    );
    return theories.filter((theory) => {
      const at = this.ordered.findIndex((observation) => !this.foretells(theory, observation));
      // What ruled out one theory is likely to rule out the next.
      if (at > 0) this.ordered.unshift(...this.ordered.splice(at, 1));
      return at < 0;
    });
  }

  /** For each further mistake, its best theory, if that misses less than the parent does. */
  *improved(parent: Scored): Generator<Scored> {
    const unexplained = parent.missed.toSorted((a, b) => bySize(a.given, b.given)).slice(0, GLANCE);
    for (const [mistake, variants] of this.variants) {
      if (mistakesIn(parent.theory).includes(mistake)) continue;
      let best = parent;
      for (const theory of extended(parent.theory, variants)) {
        if (!unexplained.some((observation) => this.foretells(theory, observation))) continue;
        const missed = this.missedBy(theory, best.missed.length - 1);
        if (missed.length < best.missed.length) best = { theory, missed };
      }
      if (best !== parent) yield best;
    }
  }
}

/**
 * Finds the smallest sets of mistakes that account for what was seen. All single mistakes and all
 * pairs are tried for an exact fit. Larger sets, and `near` fits, grow from the best smaller ones.
 */
export function fit(
  exercise: Exercise,
  seen: readonly Observation[],
  isLate: Deadline,
  wanted: "exact" | "near",
): Fit {
  const fitting = new Fitting(exercise, seen);
  const all = [...fitting.variants.keys()];
  let beam: Scored[] = [{ theory: NO_MISTAKE, missed: seen.filter(({ gist }) => gist !== RIGHT) }];
  let best: Fit = { theories: [NO_MISTAKE], misses: beam[0].missed.length };
  if (best.misses === 0) return best;

  // Half a search could miss a rival, so one that runs out of time finds nothing.
  const exactAmong = (bases: Mistake<object>[][], mayStop: boolean): Theory[] => {
    const exact: Theory[] = [];
    for (const set of distinctSets(bases, all)) {
      if (mayStop && isLate()) return [];
      exact.push(...fitting.exact(set));
    }
    return exact;
  };
  for (const bases of [[[]], all.map((mistake) => [mistake])]) {
    const theories = exactAmong(bases, false);
    if (theories.length > 0) return { theories, misses: 0 };
  }

  for (let size = 1; wanted === "near" && size < MAX_MISTAKES && !isLate(); size++) {
    const scored = beam.flatMap((parent) => [...fitting.improved(parent)]);
    const ranked = scored
      .sort((a, b) => a.missed.length - b.missed.length)
      .filter(
        ({ theory }, at) => scored.findIndex((one) => nameOf(one.theory) === nameOf(theory)) === at,
      );
    beam = ranked.slice(0, BEAM);
    const misses = beam[0]?.missed.length ?? Infinity;
    if (misses <= best.misses - LEAST_GAIN) {
      const close = ranked.filter(({ missed }) => missed.length < misses + LEAST_GAIN);
      best = { theories: close.map(({ theory }) => theory), misses };
    }
    if (size === 1) continue;
    const bases = beam.map(({ theory }) => mistakesIn(theory));
    // The best set may have one mistake that only stands in for two others, so each is swapped out.
    const lesser = (bases[0] ?? []).map((_, at) => bases[0].toSpliced(at, 1));
    const theories = exactAmong([...bases, ...distinctSets(lesser, all)], true);
    if (theories.length > 0) return { theories, misses: 0 };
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
