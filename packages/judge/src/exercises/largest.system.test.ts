// Here because they are long: many of these cases have a million cells.

import { expect, test } from "vitest";
import { TITLED } from "../../test/exercises";
import { quickly, smallCasesOf } from "../../test/programs";
import { generate } from "../engine/suite";
import { patchesOf } from "./patches";

const counted = (value) => (question) =>
  [question].flat()[0].values.filter((cell) => cell === value).length;
const printed =
  (place = 0) =>
  (_, expected) =>
    Number(expected.match(/-?\d+/g)?.[place]);
const cases = (all) => all.length;
const distinct = ({ values }) => new Set(values).size;
const degree = ({ edges }) => {
  const degrees = [];
  for (const u of edges.flat()) degrees[u] = (degrees[u] ?? 0) + 1;
  return degrees.reduce((most, count) => Math.max(most, count));
};
/** The states of a search that must try them all, since the goal is out of reach. */
const states = (field) => (question, expected) =>
  expected === "-1\n" ? ((question[field] ?? 1) + 1) * question.values.length : 0;

/** What the rules bound only through the sizes: its name, how to count it, and what it must reach. */
const COUNTS = {
  1926: [
    ["pictures", printed(), 125_000],
    ["area", printed(1), 250_000],
  ],
  1012: [
    ["patches", printed(), 1250],
    ["fields", cases, 50],
  ],
  2667: [
    ["blocks", printed(), 313],
    ["houses", printed(1), 625],
  ],
  2583: [
    ["areas", printed(), 2500],
    ["area", printed(1), 9999],
  ],
  10026: [["regions", printed(1), 10_000]],
  2468: [
    ["regions", printed(), 5000],
    ["heights", distinct, 100],
  ],
  2573: [
    ["ice", (sea) => patchesOf(sea).sizes[0], 10_000],
    ["years", printed(), 450],
  ],
  2178: [["cells", printed(), 4950]],
  7562: [
    ["squares", (all) => all.length * all[0].rows ** 2, 2_700_000],
    ["boards", cases, 100],
  ],
  6593: [
    ["minutes", printed(), 6500],
    ["towers", cases, 30],
  ],
  7576: [
    ["ripe", counted(1), 999_999],
    ["days", printed(), 499_000],
  ],
  7569: [
    ["ripe", counted(1), 999_999],
    ["days", printed(), 245_000],
  ],
  4179: [
    ["fires", counted(3), 999_999],
    ["minutes", printed(), 490_000],
  ],
  5427: [
    ["fires", counted(3), 999_999],
    ["seconds", printed(), 490_000],
  ],
  2146: [
    ["islands", (map) => patchesOf(map).count, 5000],
    ["land", counted(1), 9998],
    ["length", printed(), 197],
  ],
  1697: [["seconds", printed(), 100_000]],
  5014: [["presses", printed(), 999_999]],
  1260: [["degree", degree, 10_000]],
  24446: [["degree", degree, 99_999]],
  2206: [
    ["states", states("maxBreaks"), 2_000_000],
    ["cells", printed(), 330_000],
  ],
  14442: [
    ["states", states("maxBreaks"), 11_000_000],
    ["cells", printed(), 330_000],
  ],
  1600: [["states", states("maxJumps"), 1_240_000]],
  1261: [["walls", printed(), 197]],
  1981: [["values", distinct, 201]],
  2842: [
    ["heights", distinct, 2500],
    ["houses", ({ marks }) => counted(2)({ values: marks }), 2499],
  ],
};

test.each(TITLED)(
  "%s keeps to its rules in its largest cases, and takes every number and count to its limit",
  async (_, exercise) => {
    const { id, input } = exercise;
    const touched = new Map();
    const touch = (limit, isAt) => touched.set(limit, isAt || touched.get(limit));
    const touchBounds = (question) => {
      for (const { name, value, least, most } of input.bounds(question)) {
        touch(`least ${name}`, value === least);
        touch(`most ${name}`, value === most || most === Infinity);
      }
    };
    for (const { question } of await smallCasesOf(quickly(exercise))) touchBounds(question);
    for (const [shape, size] of exercise.largest) {
      const { question, expected } = await generate(exercise, { shape, size, seed: 1 });
      expect(input.brokenRule(question), shape).toBeUndefined();
      touchBounds(question);
      for (const [name, count, wanted] of COUNTS[id] ?? [])
        touch(name, count(question, expected) >= wanted);
    }
    expect([...touched.keys()].filter((limit) => !touched.get(limit))).toEqual([]);
  },
);
