import { availableParallelism } from "node:os";
import { join } from "node:path";
import { about } from "@gridwave/formats/text";
import { RUN_LIMITS, type Wording } from "@gridwave/judge";
import type { FolderProgram } from "@gridwave/judge/folder";
import pLimit from "p-limit";
import { CompileError } from "../languages/language";
import { build } from "../program";
import type { Host, Launch } from "../run/host";
import { runLimited } from "../run/run-limited";
import { Workspace } from "../run/workspace";
import type { ProgramSource } from "../source";
import { readSourceFile } from "../submissions/companions";
import { fileAt } from "../submissions/files";
import { readProgram } from "../submissions/single";
import { Unrunnable } from "../unrunnable";
import { broken, type Contents, findTestlib } from "./contents";

/** A folder's own programs are not on trial, so their limits only stop one that is broken. */
const LEAST_SECONDS = 30;
const TIME_FACTOR = 10;
const MEMORY_FACTOR = 4;
const CHECKER_FILES = ["input.txt", "output.txt", "answer.txt"];

const compilers = pLimit(availableParallelism());

/** One of a folder's programs, with testlib if it needs that. */
export function sourceIn({ path, metadata }: Contents, name: string): ProgramSource {
  const file = join(path, name);
  const { source } = readProgram(file);
  const companions = [...source.companions];
  const needsTestlib = /^\s*#\s*include\s*["<]testlib\.h[">]/m.test(source.text);
  if (needsTestlib && !companions.some((each) => each.path === "testlib.h")) {
    const testlib = findTestlib(path);
    if (!testlib) {
      throw broken(file, {
        en: "it needs testlib.h. Put that in the folder, or in third_party/testlib in a folder above",
        ko: "testlib.h가 필요합니다. 문제 폴더나, 상위 폴더의 third_party/testlib에 넣으세요",
      });
    }
    companions.push({ path: "testlib.h", text: readSourceFile(fileAt(testlib)).text });
  }
  return { ...source, companions, version: metadata.codes.get(name), isKept: true };
}

/** It is built when it is first wanted, and lasts as long as this process. */
export class BuiltOnDemand implements FolderProgram {
  private built?: Promise<{ workspace: Workspace; launch: Launch }>;
  /** A checker has one set of files. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly contents: Contents,
    readonly name: string,
    private readonly host: Host,
  ) {}

  /** @throws {BrokenProblem | Unrunnable} If it does not compile, or has no compiler here. */
  ready(): Promise<{ workspace: Workspace; launch: Launch }> {
    this.built ??= compilers(async () => {
      const { path, metadata } = this.contents;
      const source = sourceIn(this.contents, this.name);
      const workspace = new Workspace(this.host);
      const limits = {
        timeLimit: Math.max(LEAST_SECONDS, TIME_FACTOR * metadata.limits.seconds),
        memoryLimit: MEMORY_FACTOR * Math.max(RUN_LIMITS.megabytes, metadata.limits.megabytes),
      };
      try {
        return { workspace, launch: (await build(workspace, source, limits)).launch };
      } catch (error) {
        const file = join(path, this.name);
        if (error instanceof Unrunnable) throw new Unrunnable(about(file, error.wording));
        if (!(error instanceof CompileError)) throw error;
        throw broken(file, compileFault(error.message));
      }
    });
    return this.built;
  }

  run: FolderProgram["run"] = async (input, { seed, files } = {}) => {
    const { workspace, launch } = await this.ready();
    if (!files) return runLimited(workspace, { ...launch, seed }, input);
    return this.inTurn(() => {
      for (const [at, text] of files.entries()) workspace.write(CHECKER_FILES[at], text);
      return runLimited(workspace, { ...launch, argv: [...launch.argv, ...CHECKER_FILES] }, input);
    });
  };
}

/** A compiler's first error, with the number of its line and not the name of the copy. */
function compileFault(output: string): Wording {
  const line = /main\.\w+\b\D{1,9}(\d+)/i.exec(
    output.match(/^.*main\.\w+.*error.*$/im)?.[0] ?? output,
  )?.[1];
  const error = /\w*error\b.*/i.exec(output)?.[0] ?? output.split("\n", 1)[0];
  const said = error.slice(0, 200);
  return {
    en: `it does not compile: ${line ? `line ${line}: ` : ""}${said}`,
    ko: `컴파일되지 않습니다: ${line ? `${line}번째 줄: ` : ""}${said}`,
  };
}
