import { existsSync, readdirSync, statSync } from "node:fs";
import { sep } from "node:path";
import { EXERCISES, exerciseNamed, InputError, type Problem } from "@gridwave/judge";
import { CliError } from "../errors";
import { attempt } from "../io/file-errors";
import { warn } from "../io/output";
import type { Host } from "./run/host";

/** What a user's word for a problem stands for. A folder's programs are built only when it is opened. */
export interface NamedProblem {
  readonly word: string;
  /** Its folder, unless it is an exercise. */
  readonly folders: readonly string[];
  open(host: () => Promise<Host>, needsInputs?: boolean): Promise<Problem>;
}

const OTHER_PROBLEMS = {
  en: "For any other problem, give the path of its folder: `gridwave new FOLDER` writes one, and the testcase-ac/testcase-ac repository on GitHub has thousands",
  ko: "다른 문제는 문제 폴더의 경로를 주세요. `gridwave new 폴더`로 만들 수 있고, GitHub의 testcase-ac/testcase-ac 저장소에 수천 개가 있습니다",
};

/** An exercise comes first, since learners name their own folders by its number. */
export async function problemNamed(word: string): Promise<NamedProblem> {
  const isExercise = EXERCISES.some(({ id, name }) => word === id || word === name);
  if (isExercise && attempt(() => readdirSync(word))?.some((name) => name.startsWith("correct"))) {
    warn({
      en: `using the built-in exercise ${word}; for the folder, write .${sep}${word}`,
      ko: `내장된 ${word} 문제를 씁니다. 폴더를 쓰려면 .${sep}${word}처럼 적으세요`,
    });
  }
  if (!isExercise && (/[\\/]/.test(word) || (existsSync(word) && statSync(word).isDirectory()))) {
    const [{ contentsOf }, { openFolder }] = await Promise.all([
      import("./folder/contents"),
      import("./folder/open"),
    ]);
    const contents = await contentsOf(word);
    const open: NamedProblem["open"] = async (host, needsInputs = true) =>
      openFolder(contents, await host(), needsInputs);
    return { word, folders: [word], open };
  }
  try {
    const exercise = exerciseNamed(word);
    return { word: exercise.id, folders: [], open: async () => exercise };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { en, ko } = error.wording;
    throw new CliError({ en: `${en}. ${OTHER_PROBLEMS.en}`, ko: `${ko}. ${OTHER_PROBLEMS.ko}` });
  }
}

/** For a command that runs no submission. */
export async function openProblem(
  word: string,
  flags: { trust?: boolean },
  needsInputs = true,
): Promise<Problem> {
  const { folders, open } = await problemNamed(word);
  return open(
    async () => (await import("./confine/confinement")).hostFor(folders, 1, flags),
    needsInputs,
  );
}
