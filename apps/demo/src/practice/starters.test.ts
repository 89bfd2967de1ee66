import { execFileSync } from "node:child_process";
import { EXERCISES, generate, suiteOf } from "@gridwave/judge";
import { expect, test } from "vitest";
import { starterOf } from "./starters";

const recipesOf = (exercise) => [
  ...exercise.samples.map((_, seed) => ({ shape: "sample", seed })),
  ...suiteOf(exercise, 1)
    .filter(({ tier }) => tier === "small")
    .slice(-3),
];

const namesIn = (layout) =>
  layout.flatMap((part) => (part.each ? namesIn(part.each) : (part.name ?? part.names)));

/** The starter, with a call that shows all that it has read in place of its prompt. */
const showing = ({ input: { layout } }, language) =>
  starterOf(layout, language, "PROMPT").replace(/(#|\/\/) PROMPT/, `show([${namesIn(layout)}])`);

/** What a starter must have in its variables: all but the line that counts or ends the cases. */
function contentOf({ input: { layout } }, input) {
  const lines = input.trim().split("\n");
  const { count, until } = layout.find(({ kind }) => kind === "cases") ?? {};
  return lines
    .slice(count ? 1 : 0, until ? -1 : undefined)
    .join("")
    .replace(/\s/g, "");
}

const testRuns = await Promise.all(
  EXERCISES.flatMap((exercise) =>
    recipesOf(exercise).map(async (recipe) => ({
      exercise,
      input: (await generate(exercise, recipe)).input,
    })),
  ),
);
const expected = testRuns.map(({ exercise, input }) => [exercise.id, contentOf(exercise, input)]);
const labelled = (shown) =>
  shown.map((values, at) => [testRuns[at].exercise.id, values.flat(Infinity).join("")]);

test("every JavaScript starter reads the whole input into its variables", () => {
  const shown = testRuns.map(({ exercise, input }) => {
    const values = [];
    const program = new Function("require", "show", showing(exercise, "javascript"));
    program(
      () => ({ readFileSync: () => input }),
      (read) => values.push(read),
    );
    return values;
  });
  expect(labelled(shown)).toEqual(expected);
});

test("every Python starter reads the whole input into its variables", () => {
  const driver = `
import io, json, sys
shown = []
for source, text in json.load(sys.stdin):
    sys.stdin = io.StringIO(text)
    shown.append([])
    exec(source, {"show": shown[-1].append})
print(json.dumps(shown))`;
  const input = JSON.stringify(
    testRuns.map(({ exercise, input: text }) => [showing(exercise, "python"), text]),
  );
  const shown = JSON.parse(execFileSync("python3", ["-c", driver], { input, encoding: "utf8" }));
  expect(labelled(shown)).toEqual(expected);
});
