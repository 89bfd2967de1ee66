import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { EXERCISES } from "../src/exercises/table";

const GUIDE = new URL("../../../docs/exercises.md", import.meta.url);
const HOME = new URL("../src/exercises/", import.meta.url);

/** The exercise that docs/exercises.md shows, loaded as if it were a file among the others. */
async function guideExample() {
  const [, code] = /^```ts\r?\n(.*?)^```/ms.exec(await readFile(GUIDE, "utf8"));
  const pathOf = (specifier) => JSON.stringify(fileURLToPath(new URL(specifier, HOME)));
  const folder = await mkdtemp(join(tmpdir(), "gridwave-guide-"));
  try {
    const file = join(folder, "example.ts");
    await writeFile(
      file,
      code.replace(/(?<=from )"(\.[^"]*)"/g, (_, specifier) => pathOf(specifier)),
    );
    return Object.values(await import(/* @vite-ignore */ file))[0];
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Every exercise and the guide's example, each after a title for its tests. */
export const TITLED = [...EXERCISES, await guideExample()].map((exercise) => [
  `${exercise.id} ${exercise.name}`,
  exercise,
]);
