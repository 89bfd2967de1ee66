import { counted } from "@gridwave/formats/text";
import type { Case, PendingCase } from "../engine/problem";
import type { Program } from "../engine/program";
import { Examiner, isRunaway, type Trial } from "../engine/trials";
import type { Repair } from "../report/report";
import { joined, linesNamed, type Wording } from "../wording";
import type { SearchContext } from "./draft";
import { applied } from "./edits/edit";
import type { Candidate, Sieve } from "./sieve";

/** An edit that gave no wrong answer. */
interface Mended {
  readonly repair: Repair;
  readonly edits: Candidate;
  /** The case that stopped it, if one did. */
  readonly stopper: Case | undefined;
}

/** The cases that prove a repair. */
export interface Proof {
  /** The one that the report shows. */
  readonly failing: Case;
  cases(): Iterable<PendingCase>;
  /** More, which it need not get to the end of. */
  extra(): Iterable<PendingCase>;
  /** How many must pass before an edit that is not proved is worth a word; for a slow one, half. */
  readonly least: number;
  onCase(done: number): void;
}

interface Tried {
  /** Nothing if the edit is no good. */
  readonly outcome: Repair["outcome"] | undefined;
  readonly passed: number;
  readonly stopper?: Trial;
}

const SHORTFALLS = {
  "too-slow": {
    en: "But the program then goes over a limit on another.",
    ko: "하지만 다른 케이스에서는 제한을 넘습니다.",
  },
  unfinished: {
    en: "The larger ones were not run, so that is no proof.",
    ko: "더 큰 케이스는 실행하지 못했으므로 확실하지는 않습니다.",
  },
};

/** Runs an edited program on every case, as a check would. */
async function prove(
  { problem, signal }: SearchContext,
  program: Program,
  proof: Proof,
  stoppers: readonly Case[],
): Promise<Tried> {
  const examiner = new Examiner(problem, program, signal);
  const countPassed = (): number =>
    examiner.trials.filter(({ verdict }) => verdict === "no-failure").length;
  const stops = ({ verdict }: Trial): boolean => {
    proof.onCase(countPassed());
    return verdict !== "no-failure";
  };
  const stages = [() => [proof.failing], () => stoppers, proof.cases, proof.extra];
  for (const [at, cases] of stages.entries()) {
    const trials = await examiner
      .tryEach(cases(), stops)
      .catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
    const [stopper, passed] = [
      trials?.find(({ verdict }) => verdict !== "no-failure"),
      countPassed(),
    ];
    const ifEnough = (outcome: Tried["outcome"]): Tried["outcome"] =>
      passed >= proof.least ? outcome : undefined;
    if (!trials)
      return { passed, outcome: at === stages.length - 1 ? "passes" : ifEnough("unfinished") };
    if (!stopper) continue;
    if (isRunaway(stopper))
      return { passed, stopper, outcome: 2 * passed >= proof.least ? "too-slow" : undefined };
    return {
      passed,
      stopper,
      outcome: stopper.verdict === "cannot-tell" ? ifEnough("unfinished") : undefined,
    };
  }
  return { passed: countPassed(), outcome: "passes" };
}

function messageOf(outcome: Repair["outcome"], lines: readonly number[], passed: number): Wording {
  const named = linesNamed(lines);
  const [en, ko] = [`A small edit at ${named.en}`, `${named.ko}을 조금 고치면`];
  if (outcome === "passes")
    return {
      en: `${en} makes all ${counted(passed, "case")} pass.`,
      ko: `${ko} ${passed}개 케이스를 모두 통과합니다.`,
    };
  const some = {
    en: `${en} makes ${counted(passed, "case")} pass, this one too.`,
    ko: `${ko} 이 입력을 포함해 ${passed}개 케이스를 통과합니다.`,
  };
  return joined(some, SHORTFALLS[outcome]);
}

/** Builds each edit that the sieve lets through as a program of its own, until one gives no wrong answer. */
export async function findRepair(
  context: SearchContext,
  sieve: Sieve,
  proof: Proof,
): Promise<Mended | undefined> {
  const { source, rebuild } = context;
  const stoppers: Case[] = [];
  for await (const survivors of sieve.survivors()) {
    for (let left = await sieve.sift(survivors, stoppers); left.length > 0; ) {
      const [edits, ...rest] = left;
      left = rest;
      const { text, lines, diff } = applied(
        source,
        edits.flatMap(({ changes }) => changes),
      );
      const program = await rebuild(text, false);
      if (typeof program === "string") continue;

      const { outcome, passed, stopper } = await prove(context, program, proof, stoppers);
      if (outcome) {
        const message = messageOf(outcome, lines, passed);
        return { edits, stopper, repair: { outcome, diff, message, lines: source.quote(lines) } };
      }
      if (!stopper) return undefined;
      stoppers.push(stopper);
      left = await sieve.sift(left, [stopper]);
    }
  }
  return undefined;
}
