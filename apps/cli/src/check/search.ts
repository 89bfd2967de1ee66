import type { Problem, Report } from "@gridwave/judge";
import type { Dialect, Rebuild, SourceOptions } from "@gridwave/judge/source";
import { CompileError } from "./languages/language";
import { type Limits, sourceProgram } from "./program";
import type { Host } from "./run/host";
import { Workspace } from "./run/workspace";
import type { ProgramSource } from "./source";

interface Search extends Omit<SourceOptions, "source" | "dialect" | "rebuild"> {
  readonly host: Host;
  readonly limits: Limits;
  readonly concurrency: number;
}

/** Searches a failing program's main file. Its edited copies are built, confined and limited as it was. */
export async function search(
  problem: Problem,
  report: Report,
  source: ProgramSource,
  { host, limits, concurrency, ...options }: Search,
): Promise<Report> {
  const { searchSource, python, javascript, c, cpp, java } = await import("@gridwave/judge/source");
  const dialects: Dialect[] = [python, javascript, c, cpp, java];
  const dialect = dialects.find(({ name }) => name === source.language.name);
  if (!dialect) return report;

  const workspaces: Workspace[] = [];
  const rebuild: Rebuild = async (text, isDraft) => {
    const workspace = new Workspace(host);
    workspaces.push(workspace);
    const extension = isDraft ? source.language.extensions[0] : source.extension;
    try {
      const copy = { ...source, text, extension, isDraft };
      const own = isDraft ? { ...limits, timeLimit: undefined } : limits;
      return { ...(await sourceProgram(workspace, copy, own, false)), concurrency };
    } catch (error) {
      if (error instanceof CompileError) return error.message;
      throw error;
    }
  };
  try {
    return await searchSource(problem, report, {
      ...options,
      source: source.text,
      dialect,
      rebuild,
    });
  } finally {
    for (const workspace of workspaces) workspace.close();
  }
}
