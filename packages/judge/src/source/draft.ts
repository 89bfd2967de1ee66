import { mark } from "../engine/marking";
import type { Case, Problem } from "../engine/problem";
import type { Program } from "../engine/program";
import { inParallel } from "../engine/scheduling";
import type { Edit } from "./edits/edit";
import type { Choice } from "./sites";
import type { Source } from "./syntax/source";
import { type Woven, weave } from "./weave";

/**
 * Builds other source as the learner's own was built, to run under the same limits.
 * @param isDraft Its compiler should be quick, and need not make it fast.
 * @returns The compiler's complaint, if it does not compile.
 */
export type Rebuild = (source: string, isDraft: boolean) => Promise<Program | string>;

/** All that a search of one source works with. */
export interface SearchContext {
  readonly problem: Problem;
  readonly source: Source;
  readonly rebuild: Rebuild;
  readonly signal: AbortSignal;
}

/** One run of a draft. */
export interface Job {
  readonly edits: readonly Edit[];
  readonly given: Case;
  /** The ticks that it may take or, in a timed draft, the microseconds. */
  readonly fuel: number;
}

export interface LineCount {
  readonly line: number;
  readonly runs: number;
  readonly microseconds: number;
}

export interface JobResult {
  readonly ending: "right" | "wrong" | "crashed" | "spent";
  readonly lineCounts: readonly LineCount[];
}

const APART = "\x1e";
const MAX_BUILDS = 8;
const MAX_BATCH = { jobs: 250, length: 2 ** 20 };
/** A harness takes no job after a second, so a batch that takes this long is stuck in one. */
const BATCH_SECONDS = 3;
const COMPLAINT = /main\.\w+(?::|", line )(\d+)(?::\d+)?(?!\d)(?!:(?:\d+:)? (?:warning|note))/gi;
const LOST: JobResult = { ending: "crashed", lineCounts: [] };

/**
 * A program with many edits woven in, which tries one without a new build. It is only near to the
 * program that an edit would make, so it picks edits and proves none.
 */
export class Draft {
  private constructor(
    private readonly context: SearchContext,
    private readonly woven: Woven,
    private readonly program: Program,
  ) {}

  /** Leaves out the edits that the compiler refuses. Nothing if that does not help. */
  static async build(
    context: SearchContext,
    all: readonly Edit[],
    isTimed = false,
  ): Promise<Draft | undefined> {
    for (let [edits, builds] = [all, 0]; builds < MAX_BUILDS; builds++) {
      const woven = weave(context.source, edits, isTimed);
      const built = await context.rebuild(woven.text, true);
      if (typeof built !== "string") return new Draft(context, woven, built);
      const blamed = [...built.matchAll(COMPLAINT)].map(([, line]) => woven.blame(Number(line)));
      const isBlamed = ([site, option]: Choice): boolean =>
        blamed.some((other) => other?.[0] === site && (other[1] === 0 || other[1] === option));
      const left = edits.filter((edit) => woven.choices.get(edit)?.some(isBlamed) === false);
      if (left.length === woven.choices.size && !/too large/.test(built)) return undefined;
      // A method of Java's has at most 64 KB of code.
      edits = /too large/.test(built) ? left.slice(0, left.length >> 1) : left;
    }
    return undefined;
  }

  /** Those that it can run, in the order given. */
  get edits(): Edit[] {
    return [...this.woven.choices.keys()];
  }

  /** Whether two edits can be chosen together. */
  canJoin(a: Edit, b: Edit): boolean {
    const [ofA, ofB] = [a, b].map((edit) => this.woven.choices.get(edit) ?? []);
    return !ofA.some(([site]) => ofB.some(([other]) => site === other));
  }

  async run(jobs: readonly Job[]): Promise<JobResult[]> {
    const { concurrency } = this.program;
    const longest = Math.max(1, ...jobs.map(({ given }) => given.input.length));
    const size = Math.ceil(
      Math.min(MAX_BATCH.jobs, jobs.length / concurrency, MAX_BATCH.length / longest),
    );
    const batches = Array.from({ length: Math.ceil(jobs.length / size) || 0 }, (_, at) =>
      jobs.slice(at * size, (at + 1) * size),
    );
    const runAll = async (batch: readonly Job[]): Promise<JobResult[]> => {
      const results: JobResult[] = [];
      while (results.length < batch.length)
        results.push(...(await this.runSome(batch.slice(results.length))));
      return results;
    };
    return (await inParallel(batches, concurrency, runAll)).flat();
  }

  /** The results of the first jobs: those that the harness got to, and one that killed it. */
  private async runSome(jobs: readonly Job[]): Promise<JobResult[]> {
    const { problem, signal } = this.context;
    const input = jobs.flatMap(({ edits, given, fuel }) => [
      [Math.ceil(fuel), ...edits.flatMap((edit) => this.woven.choices.get(edit)?.flat())].join(" "),
      given.input,
    ]);
    signal.throwIfAborted();
    const run = await this.program.run(input.join(APART), {
      signal,
      seconds: BATCH_SECONDS,
      scale: BATCH_SECONDS,
    });
    signal.throwIfAborted();
    const outputs = run.output.split(APART);
    const notes = run.errors
      .split(APART)
      .slice(1, jobs.length + 1)
      .filter((note) => note.includes("\n"));
    const results: JobResult[] = [];
    for (const [at, note] of notes.entries()) {
      const [ending, ...counts] = note.split("\n", 1)[0].split(" ");
      const lineCounts = counts
        .map((count) => count.split(":").map(Number))
        .map(([line, runs, microseconds]) => ({ line, runs, microseconds }));
      if (ending !== "exited")
        results.push({ ending: ending === "spent" ? ending : "crashed", lineCounts });
      else {
        const { isRight } = await mark(problem, jobs[at].given, outputs[at] ?? "");
        results.push({ ending: isRight ? "right" : "wrong", lineCounts });
      }
    }
    if (run.ending === "exited") return results.length > 0 ? results : [LOST];
    return [...results.slice(0, jobs.length - 1), LOST];
  }
}
