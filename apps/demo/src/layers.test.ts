import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

/** A folder imports only from itself and from those after it. */
const LAYERS = [
  "app",
  "practice",
  "views",
  "components",
  "state",
  "canvas",
  "files",
  "worker",
  "search",
  "words",
];

test("no folder imports upward, and views share only the grid's parts", () => {
  const files = readdirSync(import.meta.dirname, { recursive: true }).filter((file) =>
    /(?<!test)\.tsx?$/.test(file),
  );
  const imports = files.flatMap((file) =>
    [
      ...readFileSync(join(import.meta.dirname, file), "utf8").matchAll(
        /(?:from |import\()"(\.[^"]*)"/g,
      ),
    ].map(([, path]) => [file.split(sep), join(dirname(file), path).split(sep)]),
  );
  expect(imports.length).toBeGreaterThan(100);
  const isWrong = ([[folder, view], [target, other]]) =>
    folder === "views" && target === "views"
      ? other !== view && other !== "grid"
      : target !== ".." && LAYERS.indexOf(target) < LAYERS.indexOf(folder);
  expect(imports.filter(isWrong)).toEqual([]);
});
