import type { CompilerWarning } from "@gridwave/judge";
import type { Tool, Toolchain } from "./toolchain";

/** The compiler's complaint. */
export class CompileError extends Error {}

/** A complaint that points at no line may be the machine's fault, and not the source's. */
export const POINTS_AT_LINE = /main\.\w+\b\D{1,9}\d/i;

export interface CompilerOptions {
  readonly env?: NodeJS.ProcessEnv;
  /** A folder that outlasts the build. Only for a compiler that no source can make read it. */
  readonly cache?: string;
}

/** A file that goes with a program's main one. Its path is from that one's folder. */
export interface Companion {
  readonly path: string;
  readonly text: string;
}

/** What a language needs to build a program. Paths are within the folder, where tools run too. */
export interface Build {
  readonly source: string;
  readonly extension: string;
  readonly companions: readonly Companion[];
  /** The standard to try first, such as `cpp14`. */
  readonly version: string | undefined;
  /** Whether a quick build matters more than a fast program. */
  readonly isDraft: boolean;
  readonly platform: NodeJS.Platform;
  readonly megabytes: number;
  readonly stackMegabytes: number;
  write(path: string, text: string): void;
  /** Makes a folder if need be, and gives its full path. */
  folder(path: string): string;
  /**
   * Finds a tool, and lets the build and the program see its files.
   * @throws {Unrunnable} If it is not installed.
   */
  use<Found extends Toolchain>(tool: Tool<Found>): Promise<Found>;
  /**
   * Runs a toolchain's command, and returns its warnings.
   * @throws {CompileError} If it fails.
   */
  compile(
    toolchain: Toolchain,
    args: readonly string[],
    options?: CompilerOptions,
  ): Promise<string>;
}

export interface Built {
  readonly argv: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly warnings?: readonly CompilerWarning[];
  /** The standard that it compiled by, as `Build.version` names it. */
  readonly version?: string;
  /** Builds it again with the address sanitizer, and gives the command for that. */
  sanitized?(): Promise<readonly string[]>;
}

export interface SourceLanguage {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Matches the commands after `--` that count as this language. */
  readonly interpreter?: RegExp;
  readonly seconds: number;
  /** Whether the runtime keeps to the memory limit by itself. */
  readonly limitsOwnMemory?: boolean;
  /** Whether a file could be a whole program, to judge by its code. */
  isProgram(code: string): boolean;
  /**
   * The files that a file may be asking for, by their paths from its folder or from the main one's.
   * @param folder Its folder's path, with slashes.
   */
  references?(code: string, folder: string): string[];
  /** Whether a program can use a file beside it without naming it. */
  readonly joinsFolder?: boolean;
  /** Whether its compiler minds only the names of files, and not their folders. */
  readonly ignoresFolders?: boolean;
  build(build: Build): Promise<Built>;
}

/** Writes the companions where the main file expects them, and gives a name for that which none has. */
export function writeCompanions(
  build: Build,
  extension: string,
  adapt = (text: string): string => text,
): string {
  for (const { path, text } of build.companions) build.write(path, adapt(text));
  const isTaken = build.companions.some(({ path }) => path.toLowerCase() === `main.${extension}`);
  return `${isTaken ? "_" : ""}main.${extension}`;
}

/** The first group of each match. */
export const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, group]) => group);

/**
 * Compiles by each version of a language in turn, and gives the first that works, with its warnings.
 * If none does, the shortest complaint is from the version that the author meant.
 */
export async function firstThatCompiles(
  versions: readonly string[],
  compile: (version: string) => Promise<string>,
): Promise<{ version: string; warnings: string }> {
  const complaints: CompileError[] = [];
  for (const version of versions) {
    try {
      return { version, warnings: await compile(version) };
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      // A complaint that points at no line is an old compiler's, about the version itself.
      if (complaints.length === 0 || POINTS_AT_LINE.test(error.message)) complaints.push(error);
    }
  }
  throw complaints.sort((a, b) => a.message.length - b.message.length)[0];
}
