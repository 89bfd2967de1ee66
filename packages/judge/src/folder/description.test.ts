import { describe, expect, test } from "vitest";
import { asProgram } from "../../test/programs";
import { checkProgram } from "../engine/check";
import { readCase } from "../engine/read-case";
import { shaped } from "../engine/recipes";
import { suiteCases } from "../engine/suite";
import { folderProblem, readMetadata } from ".";

const yamlOf = (...parts) => `input:\n${parts.map((part) => `  - ${part}\n`).join("")}`;
const problemOf = (parts, answer = () => "0") =>
  folderProblem({
    name: "p",
    pathOf: (name) => name,
    metadata: readMetadata("metadata.yaml", yamlOf(...parts)),
    description: "",
    correct: { name: "correct.py", ...asProgram(answer) },
    generators: [],
    singlegens: [],
    inputs: [],
  });
const rowsOf = (input) =>
  input
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
const largestOf = (problem) =>
  problem.largest.map(([shape, size]) => shaped(problem, { shape, size, seed: 1 }).input);

const DESCRIPTIONS = {
  numbers: ["line: { A: -10^9..1e9, B: A..2_000_000_000_000 }"],
  list: ["line: { N: 0..300, K: 0..N }", "list: { count: N, of: -5..N }"],
  "two lists": [
    "line: { N: 1..50 }",
    "list: { count: N, of: 1..9 }",
    "list: { count: N-1, of: 0..N-1 }",
  ],
  maze: ["line: { N: 1..30, M: 1..40 }", 'grid: { rows: N, cols: M, of: ".#SE", once: [S, E] }'],
  digits: ["line: { N: 1..30 }", "grid: { rows: N, cols: N, of: 01 }"],
  heights: ["line: { N: 2..20, K: 1..99 }", "grid: { rows: N, cols: 3, of: 0..K, once: [0] }"],
  "listed values": ["line: { M: 2..20, N: 2..20 }", "grid: { rows: N, cols: M, of: [-1, 0, 1] }"],
  "simple graph": [
    "line: { M: 3..400, N: 1..40, R: 1..N }",
    "edges: { count: M, vertices: N, kind: simple, weight: 1..9 }",
  ],
  multigraph: [
    "line: { N: 1..40 }",
    "line: { M: 0..90 }",
    "edges: { count: M, vertices: N, kind: any }",
  ],
  queries: [
    "line: { N: 1..60 }",
    "edges: { vertices: N, kind: tree, weight: 0..N }",
    "line: { Q: 1..30 }",
    "{ repeat: Q, of: [ line: { a: 1..N, b: 1..N } ] }",
  ],
  "test cases": [
    "line: { T: 1..20 }",
    "{ repeat: T, of: [ line: { N: 1..9, H: 1..3 }, { repeat: H, of: [ grid: { rows: N, cols: N, of: [0, 1] } ] } ] }",
  ],
};

describe.each(Object.entries(DESCRIPTIONS))("a description of %s", (_, parts) => {
  const problem = problemOf(parts);

  test("gives inputs that keep its rules and read back the same", async () => {
    for (const { input } of await suiteCases(problem, 1, 1))
      expect((await readCase(problem, input)).input).toBe(input);
  });

  test("reaches both ends of each range on its first line", async () => {
    const ends = new Set();
    for (const { question } of await suiteCases(problem, 2, 1)) {
      for (const { name, value, least, most } of problem.input.bounds(question)) {
        if (value === least) ends.add(`least ${name}`);
        if (value === most) ends.add(`most ${name}`);
      }
    }
    // Two marks need two cells, and three edges need three vertices.
    const names = problem.input.layout[0].names.filter(
      (name) => !(name === "N" && parts[0].includes("M: 3")),
    );
    expect([...ends]).toEqual(
      expect.arrayContaining(names.flatMap((name) => [`least ${name}`, `most ${name}`])),
    );
  });

  test("shrinks a large failure to a few characters", async () => {
    const first = [await readCase(problem, largestOf(problem)[0])];
    const { failures } = await checkProgram(
      problem,
      asProgram(() => "1"),
      { seed: 1, first, deadlines: { shrinking: 1e6, diagnosis: 0 } },
    );
    expect((await readCase(problem, failures[0].input)).input.length).toBeLessThan(30);
  });
});

test("the largest trees include a chain from vertex 1, and a star", () => {
  const degrees = largestOf(
    problemOf(["line: { N: 2..500 }", "edges: { vertices: N, kind: tree }"]),
  ).map((input) => {
    const ends = rowsOf(input).slice(1).flat();
    const degreeOf = (vertex) => ends.filter((end) => end === vertex).length;
    return [Math.max(...ends.map(degreeOf)), degreeOf(1), degreeOf(500)];
  });
  expect(degrees).toContainEqual([2, 1, 1]);
  expect(degrees.map(([most]) => most)).toContain(499);
});

test.each([
  [".", "#"],
  ["#", "."],
])(
  "the largest grids include a winding corridor, and many starts, if %s is the floor",
  (floor, other) => {
    const grids = largestOf(
      problemOf(["line: { N: 2..21 }", 'grid: { rows: N, cols: N, of: ".#S", once: S }']),
    );
    expect(
      grids.some((grid) =>
        grid.startsWith(`21\nS${floor.repeat(20)}\n${other.repeat(20)}${floor}\n`),
      ),
    ).toBe(true);
    expect(
      grids.some((grid) => Math.min(grid.split(floor).length, grid.split(other).length) > 150),
    ).toBe(true);
  },
);

test("test cases come both at their most and at their largest", () => {
  const heads = largestOf(
    problemOf([
      "line: { T: 1..1000 }",
      "{ repeat: T, of: [ line: { N: 1..1e5 }, list: { count: N, of: 0..1 } ] }",
    ]),
  ).map((input) => input.split("\n", 2).map(Number));
  expect(heads).toContainEqual([1, 100_000]);
  expect(heads.map(([count]) => count)).toContain(1000);
});

test.each([
  [
    "simple graph",
    "3 3 1\n1 2 1\n2 1 1\n1 3 1\n",
    "line 3: this input is outside the limits of p: No edge is given twice.",
  ],
  ["simple graph", "3 3 4\n", "expected 1 ≤ R ≤ 3, found 4"],
  ["queries", "3\n1 2 0\n2 1 0\n1\n1 1\n", "The edges form a tree."],
  [
    "queries",
    "2\n1 2 0\n1\n1 3\n",
    "line 4: this input is outside the limits of p: expected 1 ≤ b ≤ 2, found 3",
  ],
  ["maze", "1 3\nSSE\n", "Exactly one cell is S."],
  ["listed values", "2 2\n0 1\n1 2\n", 'line 3: expected one of -1 0 1, found "2"'],
  ["list", "2 0\n1\n", "line 2: expected 2 numbers, found 1"],
])("refuses an input of %s that breaks a rule", async (name, input, message) => {
  await expect(readCase(problemOf(DESCRIPTIONS[name]), input)).rejects.toThrow(message);
});

test.each([
  ["title: a\n\tinput: b", "line 2: "],
  ["title: a\ntimeLimitMs: fast", 'line 2: expected a number above 0, found "fast"'],
  ["title: a\ninputs: []", "line 2: inputs should be input"],
  [
    yamlOf("line: { N: 1..9 }", "lists: { count: N }"),
    'line 3: expected one of line, list, grid, edges, repeat, found "lists"',
  ],
  [yamlOf("line: { N: 1..9 }", "list: { count: M, of: 1..2 }"), "line 3: M is not named earlier"],
  [yamlOf("line: { N: 1..9 }", "list: { count: N }"), "line 3: of is missing"],
  [yamlOf("line: { N: 9..1 }"), "line 2: expected a range from low to high"],
  [yamlOf("line: { N:1..9 }"), "followed by a colon and a space"],
  [yamlOf("line: { N: 1..100,000 }"), "line 2: 000 must be a new name"],
  [yamlOf("line: { N: 1..1e18 }"), "below 2^53"],
  [yamlOf("line: { N: 0..9 }", "grid: { rows: N, cols: N, of: ab }"), "never below 1"],
  [yamlOf("line: { N: 1..1e5 }", "grid: { rows: N, cols: N, of: ab }"), "the most is 10000000"],
  [yamlOf("grid: { rows: 2, cols: 2, of: ab, once: [c] }"), "some of the grid's values"],
  [yamlOf("edges: { count: 1, vertices: 2, kind: dag }"), "any, simple or tree"],
])("names the line and the cause in %j", (text, message) => {
  expect(() => readMetadata("metadata.yaml", text)).toThrow(message);
  expect(() => readMetadata("metadata.yaml", text)).toThrow(/^metadata\.yaml: line \d/);
});

test("says so when no input can keep to a description", () => {
  expect(() =>
    largestOf(
      problemOf(["line: { N: 1..3, M: 5..9 }", "edges: { count: M, vertices: N, kind: simple }"]),
    ),
  ).toThrow("found no input");
});
