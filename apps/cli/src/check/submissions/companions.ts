// Which files make one program. A student must not get another's work by importing it, so a file
// that is a program in itself is joined only to one that has its folder to itself.
import { basename, dirname, join, relative, sep } from "node:path";
import { decode } from "@gridwave/formats/text";
import type { SourceLanguage } from "../languages/language";
import { HEADER } from "../languages/native";
import { extensionOf, languageOf } from "../languages/table";
import { MAX_SOURCE_BYTES, type ProgramSource } from "../source";
import type { FoundFile } from "./files";

/** A file of source, read. */
export interface SourceFile {
  readonly file: string;
  readonly owner?: string;
  readonly text: string;
  /** The text without its comments. */
  readonly code: string;
}

export function readSourceFile({ file, owner, read }: FoundFile): SourceFile {
  const text = decode(read(MAX_SOURCE_BYTES));
  const comments = extensionOf(file) === "py" ? /#.*/g : /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g;
  return { file, owner, text, code: text.replace(comments, "") };
}

export const isProgram = ({ file, code }: SourceFile): boolean =>
  languageOf(file)?.isProgram(code) ?? false;

export const isNamedMain = ({ file }: SourceFile): boolean => /^main\./i.test(basename(file));

const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/** The files that these name, those that they name, and so on. The first is the main one. */
export function reachedFrom(
  starts: readonly SourceFile[],
  language: SourceLanguage,
  find: (file: string) => SourceFile | undefined,
): SourceFile[] {
  const root = dirname(starts[0].file);
  const reached = new Map(starts.map((start) => [join(start.file), start]));
  for (const { file, code } of reached.values()) {
    for (const path of new Set(language.references?.(code, withSlashes(dirname(file))))) {
      for (const wanted of new Set([join(dirname(file), path), join(root, path)])) {
        const isKin =
          languageOf(wanted) === language || (language.joinsFolder && HEADER.test(wanted));
        // A copy of it must fit beside the main file, unless the language minds only its name.
        const fits = language.ignoresFolders || !relative(root, wanted).startsWith("..");
        const found = isKin && fits && !reached.has(wanted) && find(wanted);
        if (found) reached.set(wanted, found);
      }
    }
  }
  return [...reached.values()];
}

export function sourceOf(
  [main, ...others]: readonly SourceFile[],
  language: SourceLanguage,
): ProgramSource {
  return {
    text: main.text,
    extension: extensionOf(main.file),
    language,
    companions: others.map(({ file, text }) => ({
      path: withSlashes(relative(dirname(main.file), file)).normalize("NFC"),
      text,
    })),
  };
}
