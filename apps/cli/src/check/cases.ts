import { GridwaveError } from "@gridwave/core";
import { decodeText } from "@gridwave/formats/text";
import { BrokenProblem, type Case, type Problem, readCase } from "@gridwave/judge";
import { blaming, CliError, wordingOf } from "../errors";
import { readInput } from "../io/input";
import { warn } from "../io/output";
import { filesIn } from "./submissions/files";

/** The case in a file, which must keep the problem's rules. So must its output file, if it has one. */
export async function caseIn(problem: Problem, file: string, outputFile?: string): Promise<Case> {
  const input = await textIn(file);
  const output = outputFile && (await textIn(outputFile));
  return readCase(problem, input, { name: file === "-" ? undefined : file, output });
}

export async function textIn(file: string): Promise<string> {
  const bytes = await readInput(file);
  try {
    return decodeText(bytes);
  } catch (error) {
    if (file === "-") throw error;
    return blaming(file)(error);
  }
}

/** The `.out` or `.ans` file that goes with an `.in` file. */
export const outputFor = (input: string, files: readonly string[]): string | undefined =>
  files.find(
    (file) =>
      file !== input && file.replace(/\.(out|ans)$/i, ".in") === input.replace(/\.in$/i, ".in"),
  );

/** A teacher's cases. Every file that must be refused is named, so that one pass can mend them. */
export async function casesIn(problem: Problem, folder: string): Promise<Case[]> {
  const files = filesIn([folder]).map(({ file }) => file);
  const inputs = files.filter((file) => /\.in$/i.test(file));
  if (inputs.length === 0)
    throw new CliError({
      en: `expected .in files in ${folder}, found none`,
      ko: `${folder} 폴더에 .in 파일이 없습니다`,
    });
  const cases: Case[] = [];
  for (const input of inputs) {
    try {
      cases.push(await caseIn(problem, input, outputFor(input, files)));
    } catch (error) {
      if (!(error instanceof GridwaveError) || error instanceof BrokenProblem) throw error;
      warn(await wordingOf(error));
    }
  }
  if (cases.length === inputs.length) return cases;
  const refused = inputs.length - cases.length;
  throw new CliError({
    en: `refused ${refused} of the ${inputs.length} cases in ${folder}, so nothing was checked`,
    ko: `${folder} 폴더의 케이스 ${inputs.length}개 중 ${refused}개가 올바르지 않아, 아무것도 검사하지 않았습니다`,
  });
}
