import { basename, join, resolve } from "node:path";
import type { BrokenProblem, Problem } from "@gridwave/judge";
import { folderProblem } from "@gridwave/judge/folder";
import { warn } from "../../io/output";
import { outputFor, textIn } from "../cases";
import type { Host } from "../run/host";
import { readSourceFile } from "../submissions/companions";
import { fileAt } from "../submissions/files";
import { Unrunnable } from "../unrunnable";
import { type Contents, checkHasInputs } from "./contents";
import { BuiltOnDemand } from "./programs";

function onLeftOut({ wording }: BrokenProblem): void {
  warn({ en: `left out one case: ${wording.en}`, ko: `케이스 하나를 뺐습니다: ${wording.ko}` });
}

/** @param needsInputs Whether its generators will be run. They are then built at once, side by side. */
export async function openFolder(
  contents: Contents,
  host: Host,
  needsInputs: boolean,
): Promise<Problem> {
  const { path, names, metadata } = contents;
  if (needsInputs) checkHasInputs(contents);
  const programOf = (name: string): BuiltOnDemand => new BuiltOnDemand(contents, name, host);
  const [validator, checker] = [contents.validator, contents.checker].map((name) =>
    name === undefined ? undefined : programOf(name),
  );
  const [generators, singlegens] = [contents.generators, contents.singlegens].map((some) =>
    some.map(programOf),
  );
  const wanted = [validator, ...(needsInputs ? [checker, ...generators, ...singlegens] : [])];
  const [correct] = await Promise.all([
    firstWithCompiler(contents.correct.map(programOf)),
    ...wanted.map((program) => program?.ready()),
  ]);

  const inputs = [];
  for (const name of contents.inputs) {
    const output = outputFor(name, names);
    const text = await textIn(join(path, name));
    inputs.push({ name, text, output: output && (await textIn(join(path, output))) });
  }
  const statement =
    names.includes("description.md") && readSourceFile(fileAt(join(path, "description.md")));
  return folderProblem({
    name: basename(resolve(path)),
    pathOf: (name) => join(path, name),
    metadata,
    description: statement ? statement.text : "",
    correct,
    validator,
    checker,
    generators,
    singlegens,
    inputs,
    onLeftOut,
  });
}

async function firstWithCompiler([
  first,
  ...rest
]: readonly BuiltOnDemand[]): Promise<BuiltOnDemand> {
  try {
    await first.ready();
    return first;
  } catch (error) {
    if (error instanceof Unrunnable && rest.length > 0) return firstWithCompiler(rest);
    throw error;
  }
}
