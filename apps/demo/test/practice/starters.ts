// Inputs for every exercise, and what its starter must have read from each.
import { EXERCISES, generate, suiteOf } from "@gridwave/judge";
import { starterOf } from "../../src/practice/starters";

const recipesOf = (exercise) => [
  ...exercise.samples.map((_, seed) => ({ shape: "sample", seed })),
  ...suiteOf(exercise, 1)
    .filter(({ tier }) => tier === "small")
    .slice(-3),
];

const namesIn = (layout) =>
  layout.flatMap((part) => (part.each ? namesIn(part.each) : (part.name ?? part.names)));

/** The starter, with a call that shows all that it has read in place of its prompt. */
export const showing = ({ input: { layout } }, language) =>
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

export const cases = await Promise.all(
  EXERCISES.flatMap((exercise) =>
    recipesOf(exercise).map(async (recipe) => ({
      exercise,
      input: (await generate(exercise, recipe)).input,
    })),
  ),
);
export const expected = cases.map(({ exercise, input }) => [
  exercise.id,
  contentOf(exercise, input),
]);
export const labelled = (shown) =>
  shown.map((values, at) => [cases[at].exercise.id, values.flat(Infinity).join("")]);
