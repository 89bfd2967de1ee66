import { randomInt } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { generate, type Problem, shapeNames, suiteCases } from "@gridwave/judge";
import { CliError } from "../errors";
import { cannotWriteTo, fileError } from "../io/file-errors";
import { checkWritable } from "../io/files";
import { send, warn } from "../io/output";
import type { GenFlags } from "./flags";
import { openProblem } from "./problem";

export const newSeed = (): number => randomInt(1_000_000);

export async function runGen(word: string, flags: GenFlags): Promise<void> {
  if (flags.suite !== undefined) checkWritable(firstNew(join(flags.suite, "001.in")));
  const problem = await openProblem(word, flags);
  const { seed = newSeed(), size, shape = shapeNames(problem)[0], suite } = flags;
  if (suite !== undefined) return writeSuite(problem, seed, suite);
  const given = await generate(problem, { shape, seed, size });
  if (!given) {
    throw new CliError({
      en: `the validator refuses the input of the seed ${seed}; try another`,
      ko: `시드 ${seed}의 입력을 검증기가 거부합니다. 다른 시드를 써 보세요`,
    });
  }
  send([given.input]);
  if (flags.seed === undefined)
    warn({
      en: `to get this input again, use --seed ${seed}`,
      ko: `같은 입력을 다시 만들려면 --seed ${seed} 옵션을 쓰세요`,
    });
}

async function writeSuite(problem: Problem, seed: number, folder: string): Promise<void> {
  const cases = await suiteCases(problem, seed, availableParallelism());
  const files = cases.flatMap(({ input, expected }, at) => {
    const stem = join(folder, String(at + 1).padStart(3, "0"));
    return [
      { path: `${stem}.in`, text: input },
      { path: `${stem}.out`, text: expected },
    ];
  });
  try {
    const other = files.find(
      ({ path, text }) => existsSync(path) && readFileSync(path, "utf8") !== text,
    );
    if (other)
      throw new CliError({
        en: `--suite would overwrite ${other.path}; give a new folder`,
        ko: `--suite 옵션이 ${other.path} 파일을 덮어쓰게 됩니다. 새 폴더 이름을 주세요`,
      });
    mkdirSync(folder, { recursive: true });
    for (const { path, text } of files) writeFileSync(path, text);
  } catch (error) {
    throw fileError(cannotWriteTo(folder), error);
  }
  warn({
    en: `wrote ${cases.length} cases to ${folder}; to get them again, use --seed ${seed}`,
    ko: `케이스 ${cases.length}개를 ${folder} 폴더에 저장했습니다. 다시 만들려면 --seed ${seed} 옵션을 쓰세요`,
  });
}

/** The outermost part of a path that has yet to be made, or else the path itself. */
function firstNew(path: string): string {
  const parent = dirname(path);
  return parent === path || existsSync(parent) ? path : firstNew(parent);
}
