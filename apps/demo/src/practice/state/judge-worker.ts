// Making a large case or fitting a mistake takes too long for the page's own thread.
import type { Wording } from "@gridwave/formats/text";
import {
  type Case,
  checkProgram,
  exerciseCase,
  exerciseNamed,
  generate,
  InputError,
  judgeOutput,
  type Program,
  type Progress,
  type Report,
  type Run,
  suiteOf,
} from "@gridwave/judge";
import { javascript, python, type SourceProgress, searchSource } from "@gridwave/judge/source";
import { serve } from "../../worker/serve";
import type { Runnable } from "../run/protocol";
import type { Allowance } from "../run/runner";
import type { Tier } from "./saved-work";

interface Submission {
  source: string;
  language: Runnable;
  seed: number;
  /** The case that failed last time. */
  failed: string | undefined;
}

type RunSource = (source: string, input: string, allowance: Allowance) => Promise<Run>;

function programOf(id: string, { source, language }: Submission, run: RunSource): Program {
  const megabytes = exerciseNamed(id).memory;
  return {
    source,
    language,
    concurrency: 1,
    run: (input, { seconds, scale }) => run(source, input, { seconds, scale, megabytes }),
  };
}

/** A case without its question, which is slow to send and which the judge may still hold. */
type Texts = Pick<Case, "input" | "expected">;

/** The case for an input, or the rule that it breaks. */
function read(id: string, input: string): Case | { brokenRule: Wording } {
  try {
    return exerciseCase(exerciseNamed(id), input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { brokenRule: error.wording };
  }
}

const judge = {
  read(id: string, text: string): Texts | { brokenRule: Wording } {
    const given = read(id, text);
    return "input" in given ? { input: given.input, expected: given.expected } : given;
  },

  check(
    id: string,
    submission: Submission,
    run: RunSource,
    onProgress: (progress: Progress) => void,
  ): Promise<Report> {
    const { seed, failed } = submission;
    const first = failed === undefined ? undefined : read(id, failed);
    return checkProgram(exerciseNamed(id), programOf(id, submission, run), {
      seed,
      first: first && "input" in first ? [first] : [],
      onProgress,
    });
  },

  /** @param compile Gives a source's syntax error, if it has one. */
  search(
    report: Report,
    submission: Submission,
    run: RunSource,
    compile: (source: string) => Promise<string | undefined>,
    onProgress: (progress: SourceProgress) => void,
  ): Promise<Report> {
    return searchSource(exerciseNamed(report.problem), report, {
      source: submission.source,
      dialect: { python, javascript }[submission.language],
      rebuild: async (source) =>
        (await compile(source)) ?? programOf(report.problem, { ...submission, source }, run),
      onProgress,
    });
  },

  judgeOutput: (id: string, input: string, output: string): Promise<Report> =>
    judgeOutput(exerciseNamed(id), exerciseCase(exerciseNamed(id), input), output),

  async generate(id: string, tier: Tier, seed: number): Promise<string> {
    const exercise = exerciseNamed(id);
    const recipes = suiteOf(exercise, seed).filter((recipe) => recipe.tier === tier);
    // An exercise has no validator to refuse it.
    return ((await generate(exercise, recipes[seed % recipes.length])) as Case).input;
  },
};

export type Judge = typeof judge;

serve(judge);
