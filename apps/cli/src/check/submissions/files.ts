import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { decode } from "@gridwave/formats/text";
import type { Wording } from "@gridwave/judge";
import { attempt, cannotRead, checkBytes, fileError } from "../../io/file-errors";

/** A file on the disk or in an archive. */
export interface FoundFile {
  readonly file: string;
  /** The folder or archive, just within one that the user named, that it is in. */
  readonly owner?: string;
  readonly isLink?: boolean;
  /** For a folder: why it was not opened. */
  readonly obstacle?: Wording;
  read(mostBytes: number): Uint8Array;
}

/** What tools leave in a folder, and no student hands in. */
export const CLUTTER = /^(\.|__MACOSX$|__pycache__$|node_modules$|(module|package)-info\.java$)/;
/** The parts of a Python environment, which may share its folder with submissions. */
const ENVIRONMENT = /^(bin|include|lib|lib64|scripts|share|pyvenv\.cfg)$/i;

const CLOSED = { en: "the folder cannot be opened", ko: "폴더를 열 수 없습니다" };
export const LINK = {
  en: "it is a link, which could lead to anyone's file; put a copy in its place",
  ko: "링크는 다른 사람의 파일을 가리킬 수 있어 따라가지 않습니다. 파일을 복사해 넣으세요",
};

export const byName = (a: string, b: string): number => a.localeCompare(b, "ko", { numeric: true });

/** @param path Its name need not be UTF-8, as when a Korean archive is unpacked on Linux. */
export function fileAt(file: string, path: string | Buffer = file): FoundFile {
  return {
    file,
    read(mostBytes) {
      try {
        const stats = statSync(path);
        checkBytes(file, stats.size, mostBytes);
        // A pipe would be waited on for ever.
        return stats.isFile() ? readFileSync(path) : Uint8Array.of();
      } catch (error) {
        throw fileError(cannotRead(file), error);
      }
    },
  };
}

/**
 * The files named, and all files within the folders named, each once. A link to a folder is followed
 * if it is just within one of those, and leads neither back among them nor to any of `secrets`.
 */
export function filesIn(words: readonly string[], secrets: readonly string[] = []): FoundFile[] {
  const found = new Map<string, FoundFile>();
  const taken = [...words, ...secrets].map((word) => realPathOf(Buffer.from(word)));

  function isFollowed(link: Buffer): boolean {
    const target = realPathOf(link);
    const isTaken = taken.some((other) => other.startsWith(target) || target.startsWith(other));
    if (!isTaken) taken.push(target);
    return !isTaken;
  }

  function visit(file: string, path: Buffer, depth: number, owner?: string): void {
    const isLink = depth > 0 && lstatSync(path).isSymbolicLink();
    const isDirectory = depth === 0 ? isFolder(file) : attempt(() => statSync(path))?.isDirectory();
    const isBarred = isDirectory && isLink && !(depth === 1 && isFollowed(path));
    const entries = isDirectory && !isBarred && attempt(() => readdirSync(path, "buffer"));
    if (!entries) {
      const obstacle = isBarred ? LINK : isDirectory ? CLOSED : undefined;
      found.set(path.toString("latin1"), { ...fileAt(file, path), owner, isLink, obstacle });
      return;
    }
    const named = entries.map((entry) => ({ entry, name: decode(entry) }));
    const isEnvironment = named.some(({ name }) => name === "pyvenv.cfg");
    for (const { entry, name } of named.sort((a, b) => byName(a.name, b.name))) {
      if (CLUTTER.test(name) || (isEnvironment && ENVIRONMENT.test(name))) continue;
      const inner = Buffer.concat([path, Buffer.from(sep), entry]);
      visit(join(file, name), inner, depth + 1, depth === 1 ? file : owner);
    }
  }
  for (const word of words) visit(word, Buffer.from(join(word, ".")), 0);
  return [...found.values()];
}

/** With a separator after it, so that one is within another if it starts with it. */
const realPathOf = (path: Buffer): string =>
  join(attempt(() => realpathSync(path, "latin1")) ?? path.toString("latin1"), sep);

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw fileError(cannotRead(path), error);
  }
}
