import { statSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { verbatim } from "@gridwave/formats/text";
import type { Run } from "@gridwave/judge";
import { keptBuild } from "./cache";
import {
  type Build,
  type Built,
  type Companion,
  CompileError,
  type CompilerOptions,
  POINTS_AT_LINE,
} from "./languages/language";
import { COMPILER_LIMITS, findToolchain, type Tool, type Toolchain } from "./languages/toolchain";
import type { Launch, View } from "./run/host";
import { runLimited } from "./run/run-limited";
import type { Workspace } from "./run/workspace";
import type { ProgramSource } from "./source";
import { Unconfinable, Unrunnable } from "./unrunnable";

const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];

/** Builds one source in a workspace, and keeps track of the toolchains that it must see. */
export class Builder implements Build {
  readonly source: string;
  readonly extension: string;
  readonly companions: readonly Companion[];
  readonly version: string | undefined;
  readonly isDraft: boolean;
  readonly platform: NodeJS.Platform;
  readonly megabytes: number;
  readonly stackMegabytes: number;
  /** Each with the question that it answered. */
  private readonly toolchains = new Map<Toolchain, readonly string[]>();
  /** All that has been written, if builds are kept by their content. */
  private readonly written: Map<string, string> | undefined;

  constructor(
    private readonly workspace: Workspace,
    { text, extension, companions, version, isKept, isDraft = false }: ProgramSource,
    { megabytes, stackMegabytes }: Pick<Build, "megabytes" | "stackMegabytes">,
  ) {
    this.source = text;
    this.extension = extension;
    this.companions = companions;
    this.version = version;
    this.isDraft = isDraft;
    this.written = isKept ? new Map() : undefined;
    this.platform = workspace.host.platform;
    this.megabytes = megabytes;
    this.stackMegabytes = stackMegabytes;
  }

  write(path: string, text: string): void {
    this.workspace.write(path, text);
    this.written?.set(path, text);
  }

  folder(path: string): string {
    return this.workspace.makeFolder(path);
  }

  async use<Found extends Toolchain>(tool: Tool<Found>): Promise<Found> {
    const found = await findToolchain(tool, this.workspace.host);
    if (!found) {
      throw new Unrunnable({
        en: `a .${this.extension} file needs ${tool.names.join(" or ")}, and none that works is on the PATH`,
        ko: `.${this.extension} 파일에는 ${tool.names.join(" 또는 ")} 명령이 필요한데, PATH에서 동작하는 것을 찾지 못했습니다`,
      });
    }
    this.toolchains.set(found, tool.question);
    return found;
  }

  async compile(
    toolchain: Toolchain,
    args: readonly string[],
    { env, cache }: CompilerOptions = {},
  ): Promise<string> {
    const { command } = toolchain;
    const run = (words: readonly string[]): Promise<Run> => {
      const { view, ...rest } = this.commandOf({ argv: [command, ...words], env });
      const outputs = [view.folder, ...(cache ? [cache] : [])];
      return runLimited(this.workspace, {
        ...rest,
        view: { ...view, outputs },
        ...COMPILER_LIMITS,
      });
    };
    const { size, mtimeMs } = statSync(command);
    const { ending, errors } = await (this.written
      ? keptBuild(
          [command, size, mtimeMs, args, ...this.written],
          this.workspace.programFolder,
          () => run(args),
        )
      : run(args));
    if (ending === "exited") return errors;

    // A complaint that points at no line may be of a file that the confined compiler cannot see.
    if (this.workspace.host.unconfined && !POINTS_AT_LINE.test(errors)) {
      const again = await run(this.toolchains.get(toolchain) ?? []);
      if (again.ending !== "exited")
        throw new Unconfinable(command, verbatim(again.errors.split("\n", 1)[0]));
    }
    throw new CompileError(errors.replace(/\s*\(exit code \d+\)$/, "") || ending);
  }

  /** A command in the program's folder, with all that the toolchains used so far need. */
  commandOf({ argv, env }: Built): Pick<Launch, "argv" | "env"> & { view: View } {
    const used = [...this.toolchains.keys()];
    const toolchain = used.flatMap(({ command, files }) => [command, ...files]);
    const paths = {
      PATH: [...used.map(({ command }) => dirname(command)), ...SYSTEM_PATH].join(delimiter),
      // Some toolchains find their own libraries only by this.
      LD_LIBRARY_PATH:
        process.env.LD_LIBRARY_PATH?.split(delimiter)
          .filter((folder) => toolchain.includes(resolve(folder)))
          .join(delimiter) || undefined,
    };
    return {
      argv,
      view: { folder: this.workspace.programFolder, toolchain },
      env: {
        // Without a UTF-8 locale, Java cannot name a class file in Korean.
        LC_ALL: this.platform === "linux" ? "C.UTF-8" : "en_US.UTF-8",
        ...(this.workspace.host.unconfined && paths),
        ...Object.assign({}, ...used.map((each) => each.env)),
        ...env,
      },
    };
  }
}
