import { isUtf8 } from "node:buffer";
import { basename } from "node:path";
import { GridwaveError } from "@gridwave/core";
import { extensionOf } from "@gridwave/formats/raster";
import { readInput } from "../io/files";
import type { CheckFlags } from "./flags";
import { DEFAULT_SECONDS, LANGUAGES } from "./languages";
import { type Launch, NotStarted, runLimited } from "./run-limited";
import type { Workspace } from "./workspace";

/** The compiler's complaint. */
export class CompileError extends Error {}

export interface Prepared {
  readonly launch: Launch;
  readonly source?: string;
}

const DEFAULT_MEGABYTES = 512;
const COMPILE_SECONDS = 60;

export function prepareCommand(argv: readonly string[], flags: CheckFlags): Prepared {
  const language = LANGUAGES.find(({ interpreter }) => interpreter?.test(basename(argv[0])));
  const { timeLimit = language?.seconds ?? DEFAULT_SECONDS, memoryLimit = DEFAULT_MEGABYTES } =
    flags;
  return { launch: { argv, seconds: timeLimit, megabytes: memoryLimit } };
}

/** Compiles a copy of the file, so that its name and its folder play no part. */
export async function prepareSource(
  workspace: Workspace,
  words: readonly string[],
  flags: CheckFlags,
): Promise<Prepared> {
  const extension = extensionOf(words[0]);
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  if (!language || words.length > 1) {
    throw new GridwaveError(
      "bad-option",
      `expected one .java, .c, .cpp, .py or .js file, found ${words.join(" ")}; any other command goes after --`,
    );
  }
  const bytes = await readInput(words[0]);
  // Korean Windows editors save CP949, which the Encoding Standard calls euc-kr.
  const source = new TextDecoder(isUtf8(bytes) ? "utf-8" : "euc-kr").decode(bytes);
  const { timeLimit = language.seconds, memoryLimit = DEFAULT_MEGABYTES } = flags;
  const { folder } = workspace;
  // Without a UTF-8 locale, Java on Linux cannot name a class file in Korean.
  const env = { TMPDIR: folder, ...(process.platform === "linux" && { LC_ALL: "C.UTF-8" }) };

  const tool = async (names: readonly string[], args: readonly string[]): Promise<string> => {
    for (const name of names) {
      const launch = {
        argv: [name, ...args],
        cwd: folder,
        env,
        seconds: COMPILE_SECONDS,
        megabytes: Infinity,
      };
      const run = await runLimited(workspace, launch, "").catch((error) => {
        if (!(error instanceof NotStarted)) throw error;
      });
      if (run?.ending === "exited") return run.output;
      if (run) throw new CompileError(run.errors || run.ending);
    }
    throw new GridwaveError(
      "bad-input",
      `a .${extension} file needs ${names.join(" or ")}, which is not on the PATH`,
    );
  };
  const argv = await language.build(source, extension, { folder, megabytes: memoryLimit, tool });
  const megabytes = language.limitsOwnMemory ? Infinity : memoryLimit;
  return { source, launch: { argv, cwd: folder, env, seconds: timeLimit, megabytes } };
}
