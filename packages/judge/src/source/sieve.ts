// Picks, from many edits, the few that are worth proving.
import type { Case } from "../engine/problem";
import type { Draft, JobResult } from "./draft";
import type { Edit } from "./edits/edit";

/** An edit, or two. */
export type Candidate = readonly Edit[];

/** The likeliest edits go through every case before the others are begun. */
const WAVES = [40, 400, Infinity];
/** Each round has this many times the cases of the one before. */
const ROUND_GROWTH = 3;
const STRIDE = 7;
/** A run gets so many ticks, so many for each that the program itself takes, and so many for each of the first cells. */
const FUEL = { least: 30_000, perTick: 4, perCell: 200, cells: 1000 };
/** The program itself gets this many for the failing input, and ten times an edit's for each cell of another. */
const OWN_FUEL = { small: 1_000_000, large: 30_000_000 };
/** An input that is larger than this is tried last, since each run of it is slow. */
export const SMALL_SIZE = 3000;
/** For pairs: how many first edits are scored, on how many cases, and how many are built on. */
const HALVES = { scored: 60, cases: 16, kept: 3 };

export const ticksOf = ({ lineCounts }: Pick<JobResult, "lineCounts">): number =>
  lineCounts.reduce((sum, { runs }) => sum + runs, 0);

export class Sieve {
  /** The edits that mend the failing input, in the order of their cost. */
  private readonly menders: Edit[] = [];

  private constructor(
    private readonly draft: Draft,
    private readonly failing: Case,
    private readonly cases: readonly Case[],
    /** What the program does unedited. */
    private readonly own: ReadonlyMap<Case, JobResult>,
    private readonly fuelFor: (given: Case) => number,
  ) {}

  /**
   * Nothing if the draft does not fail as the program did.
   * @param isSlow The program is right on this input, but an edit must do it with far less work.
   */
  static async of(
    draft: Draft,
    failing: Case,
    cases: readonly Case[],
    isSlow: boolean,
  ): Promise<Sieve | undefined> {
    const own = new Map<Case, JobResult>();
    const tryOwn = async (
      some: readonly Case[],
      fuelOf: (given: Case) => number,
    ): Promise<void> => {
      const results = await draft.run(
        some.map((given) => ({ edits: [], given, fuel: fuelOf(given) })),
      );
      for (const [at, given] of some.entries()) own.set(given, results[at]);
    };
    const ticksOn = (given: Case): number => {
      const result = own.get(given);
      return result && result.ending !== "spent" ? ticksOf(result) : 0;
    };
    await tryOwn([failing], ({ size }) => (size > SMALL_SIZE ? OWN_FUEL.large : OWN_FUEL.small));
    if (own.get(failing)?.ending === "right" && !isSlow) return undefined;
    // Much of a program's work on a small input may be fixed, as when it fills a table for the largest.
    const fixed = isSlow || failing.size > SMALL_SIZE ? 0 : ticksOn(failing);
    const fuelFor = (given: Case, cells = given.size): number =>
      isSlow && given === failing
        ? ticksOn(given) / FUEL.perTick
        : FUEL.least +
          FUEL.perTick * Math.max(fixed, ticksOn(given)) +
          FUEL.perCell * Math.min(cells, FUEL.cells);
    await tryOwn(
      cases.filter((given) => given !== failing),
      (given) => fuelFor(given, 10 * given.size),
    );
    // An edit for a wrong answer need not make the program any faster.
    const isWrong = own.get(failing)?.ending !== "spent" && !isSlow;
    const fair = cases.filter((given) => !isWrong || own.get(given)?.ending !== "spent");
    return new Sieve(draft, failing, mixed(fair), own, fuelFor);
  }

  /** The candidates that pass every case here, the likeliest first. */
  async *survivors(): AsyncGenerator<Candidate[]> {
    const { draft, failing, cases } = this;
    for (const wave of this.waves(draft.edits)) {
      const singles = wave.map((edit) => [edit]);
      if (failing.size > SMALL_SIZE)
        yield await this.sift(await this.sift(singles, cases), [failing]);
      else {
        const mending = await this.sift(singles, [failing]);
        this.menders.push(...mending.flat());
        yield await this.sift(mending, cases);
      }
    }
    for (const { edit, next } of await this.halves()) {
      for (const wave of this.waves(draft.edits.filter((other) => draft.canJoin(edit, other))))
        yield await this.sift(
          wave.map((other) => [edit, other]),
          [next, failing, ...cases],
        );
    }
  }

  /** Those that pass all of some cases. Most fail early, so the rounds start small. */
  async sift(all: readonly Candidate[], cases: readonly Case[]): Promise<Candidate[]> {
    let left = [...all];
    for (
      let [at, count] = [0, 1];
      at < cases.length && left.length > 0;
      at += count, count *= ROUND_GROWTH
    ) {
      const results = await this.results(left, cases.slice(at, at + count));
      left = left.filter((_, place) => results[place].every(Boolean));
    }
    return left;
  }

  private waves(edits: readonly Edit[]): Edit[][] {
    return WAVES.map((end, at) => edits.slice(WAVES[at - 1] ?? 0, end));
  }

  /** For each candidate, whether it passes each case. */
  private async results(
    candidates: readonly Candidate[],
    cases: readonly Case[],
  ): Promise<boolean[][]> {
    const jobs = cases.flatMap((given) =>
      candidates.map((edits) => ({ edits, given, fuel: this.fuelFor(given) })),
    );
    const results = await this.draft.run(jobs);
    return candidates.map((_, place) =>
      cases.map((_, at) => results[at * candidates.length + place].ending === "right"),
    );
  }

  /**
   * The edits that may be half of a repair: they mend most and spoil nothing. Each comes with the
   * smallest case that is left for the other half.
   */
  private async halves(): Promise<{ edit: Edit; next: Case }[]> {
    if (this.menders.length === 0) return [];
    const [passed, failed] = [true, false].map((wanted) =>
      this.cases.filter((given) => (this.own.get(given)?.ending === "right") === wanted),
    );
    const harmless = await this.sift(
      this.menders.map((edit) => [edit]),
      passed,
    );
    const scored = harmless.slice(0, HALVES.scored);
    const scores = (await this.results(scored, failed.slice(0, HALVES.cases))).map(
      (row) => row.filter(Boolean).length,
    );
    const best = scored
      .toSorted((a, b) => scores[scored.indexOf(b)] - scores[scored.indexOf(a)])
      .slice(0, HALVES.kept);
    const smallest = failed.toSorted((a, b) => a.size - b.size);
    const results = await this.results(best, smallest);
    return best.flatMap(([edit], at) => {
      const next = smallest[results[at].indexOf(false)];
      return next ? { edit, next } : [];
    });
  }
}

/** The cases in an order that puts unlike ones first, with the largest quarter last. */
function mixed(cases: readonly Case[]): Case[] {
  const sorted = cases.toSorted((a, b) => b.size - a.size);
  const large = sorted.splice(0, sorted.length >> 2).reverse();
  const turnOf = (given: Case): number => sorted.indexOf(given) % STRIDE;
  return [...sorted.toSorted((a, b) => turnOf(a) - turnOf(b)), ...large];
}
