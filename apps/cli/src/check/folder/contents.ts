import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { about } from "@gridwave/formats/text";
import { BrokenProblem, type Wording } from "@gridwave/judge";
import { type Metadata, readMetadata } from "@gridwave/judge/folder";
import { attempt, cannotRead, fileError } from "../../io/file-errors";
import { textIn } from "../cases";
import { languageOf, SOURCE_KINDS } from "../languages/table";

/** The names of a problem folder's files, by what they are for. */
export interface Contents {
  readonly path: string;
  readonly names: readonly string[];
  readonly metadata: Metadata;
  readonly correct: readonly string[];
  readonly rejected: readonly string[];
  readonly generators: readonly string[];
  readonly singlegens: readonly string[];
  readonly inputs: readonly string[];
  readonly validator: string | undefined;
  readonly checker: string | undefined;
}

export const broken = (file: string, wording: Wording): BrokenProblem =>
  new BrokenProblem(about(file, wording));

/** @throws {BrokenProblem} If the folder lacks what a check needs. */
export async function contentsOf(path: string): Promise<Contents> {
  let names: string[];
  try {
    names = readdirSync(path)
      .filter((name) => attempt(() => statSync(join(path, name)).isFile()))
      .sort();
  } catch (error) {
    throw fileError(cannotRead(path), error);
  }
  const only = (name: string): string | undefined => names.find((other) => other === name);
  const programs = (start: string): string[] =>
    names.filter((name) => name.startsWith(start) && languageOf(name));
  const yaml = only("metadata.yaml") ?? only("metadata.yml");
  const contents = {
    path,
    names,
    metadata: readMetadata(join(path, yaml ?? ""), yaml ? await textIn(join(path, yaml)) : ""),
    correct: programs("correct"),
    rejected: programs("rejected"),
    generators: programs("generator"),
    singlegens: programs("singlegen"),
    inputs: names.filter(
      (name) => /\.in$/i.test(name) || (name.startsWith("testcase") && !/\.(out|ans)$/i.test(name)),
    ),
    validator: only("validator.cpp"),
    checker: only("checker.cpp"),
  };

  if (contents.correct.length === 0) {
    throw broken(path, {
      en: `it has no right program: a file whose name starts with "correct" (${SOURCE_KINDS}). \`gridwave new FOLDER\` writes a problem to start from`,
      ko: `정답 프로그램이 없습니다. 이름이 "correct"로 시작하는 파일(${SOURCE_KINDS})이 필요합니다. \`gridwave new 폴더\`로 예제 문제를 만들 수 있습니다`,
    });
  }
  if (contents.metadata.isSpecialJudge && !contents.checker) {
    throw broken(join(path, `${yaml}`), {
      en: "isSpecialJudge says that several outputs are right, but there is no checker.cpp to tell which",
      ko: "isSpecialJudge에 따르면 정답이 여러 개인데, 이를 판정할 checker.cpp가 없습니다",
    });
  }
  return contents;
}

/** @throws {BrokenProblem} If there is nothing to try a program on. */
export function checkHasInputs({ path, metadata, generators, singlegens, inputs }: Contents): void {
  if (metadata.input || generators.length + singlegens.length + inputs.length > 0) return;
  throw broken(path, {
    en: "it has no inputs. Describe them as `input` in metadata.yaml, or add a generator or .in files",
    ko: "입력이 없습니다. metadata.yaml의 `input`에 입력을 설명하거나, 생성기나 .in 파일을 넣으세요",
  });
}

/** In the folder, or in `third_party/testlib` there or in any folder above. */
export function findTestlib(path: string): string | undefined {
  const places = [resolve(path)];
  for (let above = places[0]; ; above = dirname(above)) {
    places.push(join(above, "third_party", "testlib"));
    if (above === dirname(above))
      return places.map((place) => join(place, "testlib.h")).find(existsSync);
  }
}
