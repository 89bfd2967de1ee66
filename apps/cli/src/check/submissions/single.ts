import { realpathSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { CliError } from "../../errors";
import { attempt } from "../../io/file-errors";
import { languageOf, SOURCE_KINDS } from "../languages/table";
import type { ProgramSource } from "../source";
import {
  isNamedMain,
  isProgram,
  reachedFrom,
  readSourceFile,
  type SourceFile,
  sourceOf,
} from "./companions";
import { fileAt } from "./files";

/** The program in a file, and the files that it is made of. */
export function readProgram(file: string): { source: ProgramSource; files: string[] } {
  const language = languageOf(file);
  if (!language) {
    throw new CliError({
      en: `expected a folder or a source file (${SOURCE_KINDS}), found ${file}; any other command goes after -- (in PowerShell, after '--')`,
      ko: `폴더나 소스 파일(${SOURCE_KINDS})이어야 하는데 ${file}입니다. 그 밖의 명령은 -- 뒤에 적으세요 (PowerShell에서는 '--' 뒤에)`,
    });
  }
  const main = readSourceFile(fileAt(file));
  const folder = dirname(file);

  function find(path: string): SourceFile | undefined {
    const unlinked = join(realpathSync(folder), relative(folder, path));
    if (attempt(() => statSync(path).isFile() && realpathSync(path)) !== unlinked) return undefined;
    const found = readSourceFile(fileAt(path));
    return isNamedMain(main) || !isProgram(found) ? found : undefined;
  }
  const files = reachedFrom([main], language, find);
  return { source: sourceOf(files, language), files: files.map((each) => each.file) };
}
