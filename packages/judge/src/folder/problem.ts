import { tidy } from "../engine/marking";
import { BrokenProblem, type Case, type Problem, type Supply } from "../engine/problem";
import type { Run } from "../engine/program";
import { readCase } from "../engine/read-case";
import { InputError } from "../input/reader";
import { VERDICTS } from "../report/words";
import { about, verbatim, type Wording } from "../wording";
import { describedInput } from "./described-input";
import { describedShapes } from "./described-shapes";
import type { Metadata } from "./metadata";
import { textInput } from "./text-input";

/** One of a folder's programs. */
export interface FolderProgram {
  readonly name: string;
  /** @param given A generator's seed, or the files of a checker, which it gets as arguments. */
  run(input: string, given?: { seed?: number; files?: readonly string[] }): Promise<Run>;
}

/** What a folder holds. Names are those within it. */
export interface Folder {
  readonly name: string;
  /** What messages call a file of the folder. */
  pathOf(name: string): string;
  readonly metadata: Metadata;
  readonly description: string;
  readonly correct: FolderProgram;
  readonly validator: FolderProgram | undefined;
  readonly checker: FolderProgram | undefined;
  readonly generators: readonly FolderProgram[];
  readonly singlegens: readonly FolderProgram[];
  readonly inputs: readonly { name: string; text: string; output?: string | undefined }[];
  /** Told of a generator's input that is left out. */
  onLeftOut(fault: BrokenProblem): void;
}

/** A generator that slips once in thousands of seeds is of use, and one that does it this often is not. */
const MAX_LEFT_OUT = 2;
const SMALL_LENGTH = 2000;
/** How testlib's checker ends for a wrong answer, a wrong form, extra output and too little. */
const REJECTS = /\(exit code [1248]\)$/;

export function folderProblem(folder: Folder): Problem {
  const { name, metadata, correct, validator, checker } = folder;
  const fault = (file: string, cause: Wording): BrokenProblem =>
    new BrokenProblem(about(folder.pathOf(file), cause));

  /** The fault of a program that did not end well. */
  function crash({ name }: FolderProgram, { ending, errors }: Run, on: Wording): BrokenProblem {
    const verdict = VERDICTS[ending === "exited" ? "runtime-error" : ending];
    const said = errors.trim() && `: ${brief(errors.trim().split("\n").slice(-2).join(" "))}`;
    return fault(name, {
      en: `${verdict.en.toLowerCase()} ${on.en}${said}`,
      ko: `${on.ko} ${verdict.ko}${said}`,
    });
  }
  const onInput = (input: string): Wording => {
    const shown = JSON.stringify(brief(input));
    return { en: `on the input ${shown}`, ko: `입력 ${shown}에서` };
  };

  async function outputOf(
    program: FolderProgram,
    input: string,
    on: Wording,
    seed?: number,
  ): Promise<string> {
    const run = await program.run(input, { seed });
    if (run.ending !== "exited") throw crash(program, run, on);
    return run.output;
  }

  async function brokenRule(program: FolderProgram, input: string): Promise<Wording | undefined> {
    const run = await program.run(input);
    if (run.ending === "exited") return undefined;
    if (!/\(exit code \d+\)$/.test(run.errors)) throw crash(program, run, onInput(input));
    return verbatim(`${program.name}: ${complaintIn(run)}`);
  }

  async function complaint(
    program: FolderProgram,
    input: string,
    output: string,
    expected: string,
  ): Promise<Wording | undefined> {
    const runOn = (text: string): Promise<Run> =>
      program.run("", { files: [input, `${text}\n`, `${expected}\n`] });
    const run = await runOn(output);
    if (run.ending === "exited") return undefined;
    // One that refuses the right program's own output is no judge of another.
    const control = REJECTS.test(run.errors) ? await runOn(expected) : run;
    if (control.ending !== "exited") throw crash(program, control, onInput(input));
    return verbatim(complaintIn(run));
  }

  /** The case in a text, or the fault of the file that it came from. */
  async function caseIn(
    file: string,
    text: string,
    output?: string,
  ): Promise<Case | BrokenProblem> {
    try {
      return await readCase(problem, text, { output });
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof BrokenProblem) throw error;
      return fault(file, error.wording);
    }
  }

  const fixed = (
    file: string,
    kind: Supply["kind"],
    read: () => Promise<string>,
    output?: string,
  ): Supply => ({
    name: file,
    kind,
    async make() {
      const given = await caseIn(file, await read(), output);
      if (given instanceof BrokenProblem) throw given;
      return kind === "small" ? { ...given, name: file } : given;
    },
  });

  function generated(generator: FolderProgram): Supply {
    const leftOut = new Set<number>();
    return {
      name: generator.name,
      kind: "random",
      async make(seed) {
        const text = await outputOf(
          generator,
          "",
          { en: `with the seed ${seed}`, ko: `시드 ${seed}에서` },
          seed,
        );
        const given = await caseIn(`${generator.name} ${seed}`, text);
        if (!(given instanceof BrokenProblem)) return given;
        if (leftOut.add(seed).size > MAX_LEFT_OUT) throw given;
        folder.onLeftOut(given);
        return undefined;
      },
    };
  }

  const described = metadata.input && describedInput(metadata.input);
  const input: Problem["input"] = described ?? textInput(validator !== undefined);
  const problem: Problem = {
    id: name,
    name,
    title: verbatim(metadata.title || name),
    statement: { task: verbatim(folder.description) },
    limits: metadata.limits,
    input,
    ...(validator && { validator: (text) => brokenRule(validator, text) }),
    async answer(question) {
      const text = input.print(question);
      return tidy(await outputOf(correct, text, onInput(text)));
    },
    ...(checker && {
      checker: (question, output, expected) =>
        complaint(checker, input.print(question), output, expected),
    }),
    samples: [],
    ...(metadata.input && described
      ? describedShapes(metadata.input, described, folder.pathOf("metadata.yaml"))
      : { size: { unit: "size", least: 1, most: 1 }, shapes: {}, largest: [] }),
    supplies: [
      ...folder.inputs.map(({ name, text, output }) =>
        fixed(name, text.length > SMALL_LENGTH ? "large" : "small", async () => text, output),
      ),
      ...folder.generators.map(generated),
      ...folder.singlegens.map((program) =>
        fixed(program.name, "large", () =>
          outputOf(program, "", { en: "as it ran", ko: "실행 중" }),
        ),
      ),
    ],
  };
  return problem;
}

const brief = (text: string): string => (text.length > 200 ? `${text.slice(0, 200)}…` : text);

/** What a testlib program said, less the word for its verdict. */
const complaintIn = ({ errors }: Run): string =>
  brief(
    errors
      .replace(/^(?:FAIL|wrong answer|wrong output format)\s*|\s*\(exit code \d+\)$/g, "")
      .replaceAll("\n", " "),
  );
