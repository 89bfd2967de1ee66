import { TURNS } from "../input/part";
import { type Hint, hintOf } from "../wording";
import { firstOf, validCases } from "./case";
import type { Exercise, Mistake } from "./exercise";
import { type Fit, fit, mistakesIn, nameOf, type Observation, type Theory, theoryOf } from "./fit";
import { CRASH, type Gist, gistOf, MODEL_SIZE, predict, RIGHT, STALL, wordsOf } from "./model";
import { strayRemover } from "./outputs";
import type { Case } from "./problem";
import { pool } from "./recipes";
import type { Deadline } from "./scheduling";
import { withSlips } from "./slips";
import { type Examiner, isFailure, isRunaway, type Trial } from "./trials";

/** A mistake that a program has been shown to make. */
export interface Diagnosis extends Hint {
  /** Whether the mistake is a cause of what the program did on this trial. */
  explains(trial: Trial): boolean;
}

/** Fewer runs than this could fit a theory or a pattern by chance. */
export const LEAST_EVIDENCE = 8;
/** How many runs should bear out each mistake, where so many inputs can be found. */
const CONFIRMATIONS = 6;
const ROUNDS = 3;
/** How many fresh cases are looked through for those. */
const MAX_LOOKS = 200;
const TINY_SIZE = 4;
/** For each of its mistakes, a theory must fit so many more runs than a constant output does. */
const LEAD_OVER_CONSTANT = 3;
/** A near fit may miss this share of all runs, and of the failures. */
const NEAR = { runs: 0.08, failures: 0.25 };

export const isModelled = (trial: Trial): boolean =>
  trial.size <= MODEL_SIZE && trial.verdict !== "cannot-tell";

function gistOfTrial(exercise: Exercise, trial: Trial): Gist {
  if (trial.run.ending === "exited") return gistOf(exercise, trial, trial.run.output);
  return isRunaway(trial) ? STALL : CRASH;
}

/** Whether a theory would do something else on a case without one of its mistakes. */
function matters(exercise: Exercise, theory: Theory, mistake: Mistake<object>, on: Case): boolean {
  const rest = theoryOf(theory.variants.filter((variant) => variant.mistake !== mistake));
  return predict(exercise, theory.habits, on) !== predict(exercise, rest.habits, on);
}

/**
 * Names the mistakes whose models, together, do what the program did. A theory must then foretell
 * runs on fresh inputs, and a mistake is named only if every theory left has it.
 *
 * @param probe Runs further cases.
 */
export async function diagnose(
  whole: Exercise,
  examiner: Examiner,
  probe: (cases: Case[]) => Promise<unknown>,
  isLate: Deadline,
): Promise<Diagnosis[]> {
  const withoutStray = strayRemover(examiner.trials.filter(isModelled));
  const bare = (trial: Trial): Trial => ({
    ...trial,
    run: { ...trial.run, output: withoutStray(trial.run.output) },
  });
  const trials = (): Trial[] => examiner.trials.filter(isModelled).map(bare);
  if (trials().length < LEAST_EVIDENCE) return [];
  const possible = whole.mistakes.filter(
    ({ isPossible }) => isPossible?.(examiner.program) ?? true,
  );
  const exercise = withSlips({ ...whole, mistakes: possible }, trials());
  const observe = (): Observation[] =>
    trials().map((trial) => ({ given: trial, gist: gistOfTrial(exercise, trial) }));

  // Of the exercise as it came, whose pool is kept from one program to the next.
  const fresh = (): Iterable<Case> => freshCases(whole, examiner);

  let { seen, found } = bestFit(exercise, observe(), isLate);
  let isTested = false;
  for (let round = 0; round < ROUNDS && isCredible(found, seen); round++) {
    const tests = new Set([
      ...telling(exercise, fresh, found.theories, isLate),
      ...confirming(exercise, fresh, found.theories[0], seen),
      ...unlikeConstant(exercise, fresh, found.theories[0], shortfall(trials(), found)),
    ]);
    isTested = true;
    if (tests.size === 0) break;
    await probe([...tests]);
    const latest = observe();
    const news = latest.filter(({ given }) =>
      [...tests].some(({ input }) => input === given.input),
    );
    const borneOut = found.theories.filter(({ habits }) =>
      news.every(({ given, gist }) => predict(exercise, habits, given) === gist),
    );
    isTested = borneOut.length > 0;
    if (isTested) [seen, found] = [[...seen, ...news], { ...found, theories: borneOut }];
    else ({ seen, found } = bestFit(exercise, latest, isLate));
  }
  if (!isTested || !isCredible(found, seen)) return bySigns(exercise, examiner);

  const [lead] = found.theories;
  if (shortfall(trials(), found).runs > 0) return [];
  const isBorneOut = (mistake: Mistake<object>): boolean => {
    if (found.misses === 0) return true;
    const shown = seen.filter(({ given }) => matters(exercise, lead, mistake, given));
    const right = shown.filter(({ given, gist }) => predict(exercise, lead.habits, given) === gist);
    return right.length >= CONFIRMATIONS && right.length === shown.length;
  };
  const named = exercise.mistakes
    .filter((mistake) => found.theories.every((theory) => mistakesIn(theory).includes(mistake)))
    .filter(isBorneOut);
  if (named.length === 0 && found.misses > 0) return bySigns(exercise, examiner);
  return named.map((mistake) => ({
    ...hintOf(mistake),
    explains: (trial) =>
      isModelled(trial) &&
      predict(exercise, lead.habits, trial) === gistOfTrial(exercise, bare(trial)) &&
      matters(exercise, lead, mistake, trial),
  }));
}

/** An output's words, each once. A program that prints 0 for every case or vertex has only one. */
const vocabularyOf = (output: string): string => [...new Set(wordsOf(output))].join();

/**
 * A program that ignores its input fits many theories. This gives what the program prints most, and
 * how many more runs a fit must account for to be a better account than "it always prints that".
 */
function shortfall(
  trials: readonly Trial[],
  { theories, misses }: Fit,
): { usual: string; runs: number } {
  const outputs = trials
    .filter(({ run }) => run.ending === "exited")
    .map(({ run }) => vocabularyOf(run.output));
  const countOf = (output: string): number => outputs.filter((other) => other === output).length;
  const [usual = ""] = outputs.toSorted((a, b) => countOf(b) - countOf(a));
  const lead = trials.length - countOf(usual) - misses;
  return { usual, runs: LEAD_OVER_CONSTANT * theories[0].variants.length - lead };
}

/** So many cases on which a theory foretells something other than the usual output. */
function unlikeConstant(
  exercise: Exercise,
  fresh: () => Iterable<Case>,
  { habits }: Theory,
  { usual, runs }: ReturnType<typeof shortfall>,
): Case[] {
  const found = new Map<string, Case>();
  for (const given of fresh()) {
    if (found.size >= runs) break;
    const gist = predict(exercise, habits, given);
    if (vocabularyOf(gist === RIGHT ? given.expected : gist.replace(/^prints/, "")) !== usual)
      found.set(given.input, given);
  }
  return [...found.values()];
}

/** The first mistake whose signs the runs show. */
function bySigns(exercise: Exercise, { trials }: Examiner): Diagnosis[] {
  const runs = trials
    .filter((trial) => isModelled(trial) && trial.run.ending === "exited")
    .map((trial) => ({
      question: trial.question,
      wanted: wordsOf(trial.expected),
      printed: wordsOf(trial.run.output),
      isRight: gistOfTrial(exercise, trial) === RIGHT,
    }));
  const mistake = exercise.mistakes.find(({ signs }) => signs?.(runs));
  if (!mistake) return [];
  return [{ ...hintOf(mistake), explains: ({ verdict }) => verdict === "wrong-answer" }];
}

/** Most crashes and stalls have no model. Unless a theory foretells them all, they are set aside. */
function bestFit(
  exercise: Exercise,
  all: Observation[],
  isLate: Deadline,
): { seen: Observation[]; found: Fit } {
  const seen = all.filter(({ gist }) => gist !== CRASH && gist !== STALL);
  if (seen.length < all.length) {
    const found = fit(exercise, all, isLate, "exact");
    if (found.misses === 0) return { seen: all, found };
  }
  // The few runs that a crashing program survives are too alike to tell mistakes apart.
  const kept = 2 * seen.length >= all.length ? seen : [];
  return { seen: kept, found: fit(exercise, kept, isLate, "near") };
}

function isCredible({ theories, misses }: Fit, seen: readonly Observation[]): boolean {
  const failures = seen.filter(({ gist }) => gist !== RIGHT).length;
  return (
    theories[0].variants.length > 0 &&
    seen.length >= LEAST_EVIDENCE &&
    misses <= Math.min(NEAR.runs * seen.length, NEAR.failures * failures)
  );
}

/** Cases not yet tried: near relatives of the failures, where a rare mistake shows, and then others. */
function* freshCases(exercise: Exercise, examiner: Examiner): Generator<Case> {
  const relatives = examiner.trials
    .filter((trial) => isModelled(trial) && isFailure(trial))
    .slice(0, 3)
    .flatMap(({ question }) => TURNS.map((turn) => exercise.input.turned(question, turn)));
  for (const cases of [validCases(exercise, relatives), pool(exercise)]) {
    for (const given of cases) if (!examiner.hasTried(given)) yield given;
  }
}

/** For each rival set of mistakes, a case on which it and the first theory differ. */
function telling(
  exercise: Exercise,
  fresh: () => Iterable<Case>,
  theories: readonly Theory[],
  isLate: Deadline,
): Case[] {
  const [lead] = theories;
  const rivals = new Map(theories.map((theory) => [nameOf(theory), theory]));
  rivals.delete(nameOf(lead));
  return [...rivals.values()].slice(0, CONFIRMATIONS).flatMap(({ habits }, at) => {
    const differ = (given: Case): boolean =>
      predict(exercise, habits, given) !== predict(exercise, lead.habits, given);
    return (at > 0 && isLate() ? undefined : firstOf(fresh(), differ)) ?? [];
  });
}

/** Cases that would bear out those of a theory's mistakes that few runs have shown. */
function confirming(
  exercise: Exercise,
  fresh: () => Iterable<Case>,
  theory: Theory,
  seen: readonly Observation[],
): Case[] {
  return mistakesIn(theory).flatMap((mistake) => {
    const shows = (given: Case): boolean => matters(exercise, theory, mistake, given);
    const shown = seen.map(({ given }) => given).filter(shows);
    // A rare mistake is looked for through the whole pool, unless only the tiniest inputs have it.
    const isRare = shown.some(({ size }) => size > TINY_SIZE);
    const more = new Map<string, Case>();
    let looked = 0;
    for (const given of fresh()) {
      if (shown.length + more.size >= CONFIRMATIONS) break;
      if (++looked > MAX_LOOKS && (more.size > 0 || !isRare)) break;
      if (shows(given)) more.set(given.input, given);
    }
    return [...more.values()];
  });
}
