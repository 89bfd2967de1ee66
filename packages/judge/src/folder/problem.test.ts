import { expect, test } from "vitest";
import { asProgram } from "../../test/programs";
import { checkProgram } from "../engine/check";
import { BrokenProblem } from "../engine/problem";
import { readCase } from "../engine/read-case";
import { Random } from "../random";
import { describeProblem } from "../report/statement";
import { folderProblem, readMetadata } from ".";

const tool = (name, answer) => ({ name, ...asProgram(answer) });
const exit = (code, said = "") => ({
  ending: "runtime-error",
  errors: `${said}\n(exit code ${code})`,
});
const validatorOf = (isValid) =>
  tool("validator.cpp", (input) => (isValid(input) ? "" : exit(3, "FAIL bad line")));

/** Rows of x and o, after their count and width. The answer is the count of o. */
function gridOf(seed) {
  const random = new Random(seed);
  const [rows, cols] = [random.int(8, 12), random.int(8, 12)];
  const row = () => Array.from({ length: cols }, () => random.pick(["x", "x", "o"])).join("");
  return `${rows} ${cols}\n${Array.from({ length: rows }, row).join("\n")}\n`;
}
function isGrid(input) {
  const [rows, cols] = input.split(/\s/).map(Number);
  return (
    rows > 0 && cols > 0 && new RegExp(`^\\d+ \\d+\\n([xo]{${cols}}\\n){${rows}}$`).test(input)
  );
}
const right = (input) => `${input.split("o").length - 1}`;

const problemOf = (more) =>
  folderProblem({
    name: "p",
    pathOf: (name) => `p/${name}`,
    metadata: readMetadata("", ""),
    description: "",
    correct: tool("correct.py", right),
    validator: validatorOf(isGrid),
    generators: [tool("generator.py", (_, { seed }) => gridOf(seed))],
    singlegens: [],
    inputs: [],
    onLeftOut() {},
    ...more,
  });
const check = (problem, answer) =>
  checkProgram(problem, asProgram(answer), { seed: 1, deadlines: { shrinking: 1e6 } });

test("finds a fault that shows on one seed in a hundred, and shrinks it by rows and columns", async () => {
  const { failures } = await check(problemOf(), (input) =>
    /^.*\nooo.*\no/.test(input) ? "0" : right(input),
  );
  expect(failures[0].input).toMatch(/^2 3\nooo\no..\n$/);
});

test("shrinks test cases, a list and its numbers", async () => {
  const isValid = (input) => {
    const [[count], ...lines] = input
      .trimEnd()
      .split("\n")
      .map((line) => line.split(" ").map(Number));
    return (
      lines.length === 2 * count &&
      lines.every((line, at) => line.length === (at % 2 ? lines[at - 1][0] : 1))
    );
  };
  const problem = problemOf({
    validator: validatorOf(isValid),
    generators: [tool("generator.py", () => "3\n2\n5 6\n4\n7 900 8 3\n3\n1 2 3\n")],
  });
  const { failures } = await check(problem, (input) => (/\d{3}/.test(input) ? "1" : "0"));
  expect(failures[0].input).toBe("1\n1\n100\n");
});

test("without a validator, shows only an input that was generated", async () => {
  const { failures } = await check(problemOf({ validator: undefined }), () => "-1");
  expect(Number(failures[0].input.split(" ")[0])).toBeGreaterThanOrEqual(8);
});

test("asks for each answer once, however many programs are checked", async () => {
  const asked = [];
  const problem = problemOf({
    correct: tool("correct.py", (input) => asked.push(input) && right(input)),
  });
  for (const answer of [right, () => "0", () => "0"]) await check(problem, answer);
  expect(asked.length).toBeGreaterThan(1000);
  expect(new Set(asked).size).toBe(asked.length);
});

test("runs fewer of the extra cases for a program that is slow to start", async () => {
  const report = await check(problemOf(), (input) => ({ output: right(input), seconds: 0.1 }));
  expect(report).toMatchObject({ verdict: "no-failure", casesTotal: report.casesRun });
  expect(report.casesRun).toBeLessThan(200);
});

test("is described by its first case, since it has no sample", async () => {
  const inputs = [{ name: "a.in", text: "1 2\nxo\n" }];
  const { samples } = await describeProblem(problemOf({ inputs }), "en");
  expect(samples).toEqual([{ input: "1 2\nxo\n", output: "1\n" }]);
});

test("warns that speed is untested where every input is small", async () => {
  const singlegens = [tool("singlegen.py", () => gridOf(0))];
  expect((await check(problemOf(), right)).warnings).toMatchObject([{ id: "no-large-input" }]);
  expect((await check(problemOf({ singlegens }), right)).warnings).toEqual([]);
});

test.each(["1 2\r\nxo\r\n", "1 2\nxo", "1 2 \nxo \n\n"])(
  "reads %j as the clean text",
  async (text) => {
    expect((await readCase(problemOf(), text)).input).toBe("1 2\nxo\n");
  },
);

test("keeps a blank last line that the validator wants", async () => {
  const problem = problemOf({ validator: validatorOf((input) => input === "0\n\n") });
  expect((await readCase(problem, "0\n\n")).input).toBe("0\n\n");
});

test("leaves out a generator's rare slip, and says so", async () => {
  const notes = [];
  let made = 0;
  const generators = [
    tool("generator.py", (_, { seed }) => (++made === 7 ? "slip" : gridOf(seed))),
  ];
  const report = await check(
    problemOf({ generators, onLeftOut: ({ message }) => notes.push(message) }),
    right,
  );
  expect(report).toMatchObject({ verdict: "no-failure", casesTotal: 999 });
  expect(notes).toEqual([expect.stringMatching(/^p\/generator\.py \d+: .*bad line/)]);
});

test("a checker accepts another right output, and gives its reason for a wrong one", async () => {
  const checker = tool("checker.cpp", (_, { files: [, output, answer] }) =>
    Number(output) === Number(answer) ? "" : exit(1, "wrong answer not equal"),
  );
  const problem = problemOf({ checker });
  expect((await check(problem, (input) => `${"0".repeat(9000)}${right(input)}`)).verdict).toBe(
    "no-failure",
  );
  expect((await check(problem, () => "-1")).failures[0].complaint.en).toBe("not equal");
});

test.each([
  [
    { generators: [tool("generator.py", () => "slip")] },
    /^p\/generator\.py \d+: .*validator\.cpp: bad line$/,
  ],
  [
    { generators: [tool("generator.py", () => exit(1, "Oops"))] },
    /^p\/generator\.py: runtime error with the seed \d+: Oops/,
  ],
  [
    { correct: tool("correct.py", () => ({ ending: "time-limit" })) },
    /^p\/correct\.py: time limit exceeded on the input "/,
  ],
  [
    { validator: tool("validator.cpp", () => ({ ending: "runtime-error", errors: "(SIGSEGV)" })) },
    /^p\/validator\.cpp: runtime error/,
  ],
  [{ checker: tool("checker.cpp", () => exit(1, "never")) }, /^p\/checker\.cpp: .*never/],
  [
    { inputs: [{ name: "a.in", text: "1 1\no\n", output: "2" }] },
    /^p\/a\.in: its expected output is wrong/,
  ],
  [{ inputs: [{ name: "a.in", text: "1 1\nq\n" }] }, /^p\/a\.in: .*bad line/],
])("blames the folder, and not the program: %#", async (more, message) => {
  const error = await check(problemOf(more), () => "wrong").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BrokenProblem);
  expect(error.message).toMatch(message);
});
