import { dirname, join, relative } from "node:path";
import type { ClassEntry, Wording } from "@gridwave/judge";
import { CliError } from "../../errors";
import type { SourceLanguage } from "../languages/language";
import { HEADER } from "../languages/native";
import { languageOf } from "../languages/table";
import type { ProgramSource } from "../source";
import { isArchive, unpacked } from "./archive";
import {
  isNamedMain,
  isProgram,
  reachedFrom,
  readSourceFile,
  type SourceFile,
  sourceOf,
} from "./companions";
import { type FoundFile, filesIn, LINK } from "./files";

/** A program to check, by the name of its main file, or a file that will not be checked. */
export type Submission =
  | { readonly file: string; readonly source: ProgramSource }
  | Extract<ClassEntry, { skipped: Wording }>;

const NOT_A_PROGRAM = { en: "not a program", ko: "프로그램이 아닙니다" };

export function unchecked(file: string, error: unknown): Extract<Submission, { skipped: Wording }> {
  if (error instanceof CliError) return { file, skipped: error.wording, isProgram: true };
  const en = error instanceof Error ? error.message : String(error);
  return { file, skipped: { en, ko: `검사하지 못했습니다 (${en})` }, isProgram: true };
}

/**
 * What is in some files, folders and archives, in the order of their names.
 * @param secrets Folders that no link may lead to.
 */
export async function submissionsIn(
  words: readonly string[],
  secrets: readonly string[],
  followsFileLinks = false,
): Promise<Submission[]> {
  const files: FoundFile[] = [];
  for (const found of filesIn(words, secrets)) {
    const isWanted = languageOf(found.file) || HEADER.test(found.file) || isArchive(found.file);
    if (found.isLink && isWanted && !followsFileLinks) files.push({ ...found, obstacle: LINK });
    else if (isArchive(found.file) && !found.obstacle)
      files.push(...(await unpacked(found, words.includes(found.file))));
    else files.push(found);
  }

  const skipped = new Map<string, Submission>();
  const sources: SourceFile[] = [];
  for (const found of files) {
    const { file, obstacle } = found;
    try {
      if (obstacle) throw new CliError(obstacle);
      if (languageOf(file) || HEADER.test(file)) sources.push(readSourceFile(found));
    } catch (error) {
      if (!(error instanceof CliError)) throw error;
      skipped.set(file, unchecked(file, error));
    }
  }

  const programs = new Map<string, ProgramSource>();
  const joined = new Set<string>();
  // Of two files that name each other, the one that is a program is the main one.
  const rank = (source: SourceFile): number =>
    -Number(isProgram(source)) * (isNamedMain(source) ? 2 : 1);
  for (const main of sources.toSorted((a, b) => rank(a) - rank(b))) {
    const language = languageOf(main.file);
    if (!language || joined.has(main.file)) continue;
    const parts = partsOf(main, language, sources);
    programs.set(main.file, sourceOf(parts, language));
    for (const { file } of parts.slice(1)) joined.add(file);
  }
  return files.flatMap(({ file }): Submission[] => {
    const source = programs.get(file);
    if (joined.has(file)) return [];
    return [source ? { file, source } : (skipped.get(file) ?? { file, skipped: NOT_A_PROGRAM })];
  });
}

const keyOf = (file: string): string => join(file).normalize("NFC");

function partsOf(
  main: SourceFile,
  language: SourceLanguage,
  all: readonly SourceFile[],
): SourceFile[] {
  const folder = dirname(main.file);
  const isWithin = ({ file }: SourceFile): boolean => !relative(folder, file).startsWith("..");
  const near = all.filter((other) => (main.owner ? other.owner === main.owner : isWithin(other)));
  const from = (starts: SourceFile[], sources: readonly SourceFile[]): SourceFile[] => {
    const byKey = new Map(sources.map((source) => [keyOf(source.file), source]));
    return reachedFrom(starts, language, (file) => byKey.get(keyOf(file)));
  };

  if (main.owner || isNamedMain(main)) {
    const reached = from([main], near);
    const rest = near.filter(
      (other) => isWithin(other) && languageOf(other.file) === language && !reached.includes(other),
    );
    if (!rest.some(isProgram)) {
      const beside = rest.filter((other) => main.owner || dirname(other.file) === folder);
      return language.joinsFolder && isProgram(main)
        ? from([...reached, ...beside], near)
        : reached;
    }
  }
  return from(
    [main],
    near.filter((other) => other.owner === main.owner && !isProgram(other)),
  );
}
