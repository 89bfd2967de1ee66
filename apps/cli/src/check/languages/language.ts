/** The compiler's complaint. */
export class CompileError extends Error {}

/** What a language needs to build a program. Paths are within the folder, where tools run too. */
export interface Build {
  readonly source: string;
  readonly extension: string;
  readonly folder: string;
  readonly platform: NodeJS.Platform;
  readonly megabytes: number;
  readonly stackMegabytes: number;
  write(path: string, text: string): void;
  /**
   * Runs the first of these programs that is installed, and returns its output.
   * @throws {CompileError} If it fails.
   */
  tool(names: readonly string[], args: readonly string[]): Promise<string>;
}

export interface Built {
  readonly argv: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Builds it again with the address sanitizer, and gives the command for that. */
  sanitized?(): Promise<readonly string[]>;
}

export interface SourceLanguage {
  readonly extensions: readonly string[];
  /** Matches the commands after `--` that count as this language. */
  readonly interpreter?: RegExp;
  readonly seconds: number;
  /** Whether the runtime keeps to the memory limit by itself. */
  readonly limitsOwnMemory?: boolean;
  /** How its compiler is asked for its version, if not with `--version`. */
  readonly versionFlag?: string;
  build(build: Build): Promise<Built>;
}

/**
 * Compiles by each version of a language in turn, and gives the first that works. If none does, the
 * shortest complaint is from the version that the author meant.
 */
export async function firstThatCompiles(
  versions: readonly string[],
  compile: (version: string) => Promise<unknown>,
): Promise<string> {
  const complaints: CompileError[] = [];
  for (const version of versions) {
    try {
      await compile(version);
      return version;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      // A complaint that points at no line is an old compiler's, about the version itself.
      if (complaints.length === 0 || /main\.\w+:\d/.test(error.message)) complaints.push(error);
    }
  }
  throw complaints.sort((a, b) => a.message.length - b.message.length)[0];
}
