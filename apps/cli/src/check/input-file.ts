import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Diagnosis, Program, Trial } from "@gridwave/judge";
import type { Prepared } from "./prepare";

/** A quoted relative path, with no `..` in it, to a file that could be an input. */
const FILE_NAME = /["'`](?:\.?\/)?((?:[\w-]+\/)*[\w-]+\.(?:txt|in))["'`]/;

/**
 * Finds out whether a program failed because it reads a file. Naming one proves nothing, since
 * many programs read it only on their author's machine. So it is given the file and run again.
 */
export async function diagnoseInputFile(
  { source, launch }: Prepared,
  program: Program,
  failure: Trial,
): Promise<Diagnosis | undefined> {
  let name = /\binput\.txt\b/.exec(
    /no such file|not ?found|ENOENT/i.test(failure.run.errors) ? failure.run.errors : "",
  )?.[0];
  const named = FILE_NAME.exec(source ?? "")?.[1];
  if (!name && named && launch.cwd) {
    const path = join(launch.cwd, named);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, failure.input);
    const { ending, output } = await program.run(failure.input);
    if (ending === "exited" && output !== failure.run.output) name = named;
  }
  if (!name) return undefined;
  return {
    id: "reads-input-file",
    message: {
      en: `It reads ${name}, but a judge gives the input on standard input. Read that instead.`,
      ko: `${name} 파일을 읽고 있지만, 채점기는 입력을 표준 입력으로 줍니다. 표준 입력에서 읽으세요.`,
    },
  };
}
