// Counts a slow program's lines on inputs of growing size.
import { bySize, caseOf } from "../engine/case";
import type { Case } from "../engine/problem";
import { shaped, unturned } from "../engine/recipes";
import { deadline } from "../engine/scheduling";
import { Draft, type LineCount, type SearchContext } from "./draft";
import type { Edit } from "./edits/edit";

/** How long a counted run may take, and all of them together. */
const RUN_MICROSECONDS = 800_000;
const LADDER_MILLISECONDS = 6000;
const GROWTH = 1.6;
const MAX_BISECTIONS = 2;
/** A run that did less than either of these says nothing of why another is slow. */
export const TELLING = { runs: 20_000, microseconds: 150_000 };

/** How often each line ran on one input, and for how long. */
export interface Profile {
  readonly given: Case;
  readonly lineCounts: readonly LineCount[];
  readonly isFinished: boolean;
}

export const timeOf = ({ lineCounts }: Pick<Profile, "lineCounts">): number =>
  lineCounts.reduce((sum, { microseconds }) => sum + microseconds, 0);
export const lineCountOf = (profile: Profile | undefined, line: number): LineCount =>
  profile?.lineCounts.find((lineCount) => lineCount.line === line) ?? {
    line,
    runs: 0,
    microseconds: 0,
  };

/** The runs of a line beyond those on the smallest input, which may fill a table of a fixed size. */
const addedRuns = (
  { line, runs }: LineCount,
  profile: Profile,
  [first]: readonly Profile[],
): number => runs - (first === profile ? 0 : lineCountOf(first, line).runs);

export const busiest = (profile: Profile, all: readonly Profile[]): LineCount =>
  profile.lineCounts.toSorted(
    (a, b) =>
      addedRuns(b, profile, all) - addedRuns(a, profile, all) || b.microseconds - a.microseconds,
  )[0];

const workOf = (profile: Profile, all: readonly Profile[]): number =>
  profile === all[0] && profile.isFinished ? 0 : addedRuns(busiest(profile, all), profile, all);

export const isTelling = (profile: Profile, all: readonly Profile[]): boolean =>
  workOf(profile, all) >= TELLING.runs || timeOf(profile) - timeOf(all[0]) >= TELLING.microseconds;

/**
 * Counts a program's lines on ever larger inputs like the one that stopped it, up to one that it
 * does not finish.
 * @param others Stand in for those, where that input has no shape that can be made smaller.
 */
export async function profileLines(
  context: SearchContext,
  edits: readonly Edit[],
  failing: Case,
  others: readonly Case[],
): Promise<Profile[]> {
  const { problem } = context;
  const draft = await Draft.build(context, edits, true);
  const profiles: Profile[] = [];
  const isLate = deadline(LADDER_MILLISECONDS);
  const finishes = async (given: Case | undefined): Promise<boolean> => {
    if (!given || !draft) return true;
    const [{ ending, lineCounts }] = await draft.run([{ edits, given, fuel: RUN_MICROSECONDS }]);
    if (ending !== "crashed" && lineCounts.length > 0)
      profiles.push({ given, lineCounts, isFinished: ending !== "spent" });
    return (
      ending === "right" || ending === "wrong" || (ending === "crashed" && lineCounts.length > 0)
    );
  };

  const { recipe } = failing;
  if (recipe?.size && Object.hasOwn(problem.shapes, unturned(recipe.shape).shape)) {
    let [low, high, bisections] = [problem.size.least - 1, Infinity, 0];
    while (!isLate() && low < Math.min(recipe.size, high - 1)) {
      const best = profiles.findLast(({ isFinished }) => isFinished);
      if (
        high < Infinity &&
        ((best && isTelling(best, profiles)) || bisections++ === MAX_BISECTIONS)
      )
        break;
      // Small sizes are passed quickly, until the work shows.
      const step = best && workOf(best, profiles) < TELLING.runs / 20 ? 2 * GROWTH : GROWTH;
      const size =
        high < Infinity
          ? (low + high) >> 1
          : Math.min(recipe.size, Math.max(low + 1, 3, Math.round(low * step)));
      if (await finishes(await caseOf(problem, shaped(problem, { ...recipe, size })))) low = size;
      else high = size;
    }
  } else {
    let least = 0;
    for (const given of others.toSorted(bySize)) {
      if (given.size < least || given.size >= failing.size) continue;
      least = GROWTH ** 2 * given.size;
      if (isLate() || !(await finishes(given))) break;
    }
    if (profiles.every(({ isFinished }) => isFinished)) await finishes(failing);
  }
  return profiles.sort((a, b) => bySize(a.given, b.given));
}
