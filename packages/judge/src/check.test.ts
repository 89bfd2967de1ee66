import { describe, expect, test } from "vitest";
import { asProgram, solution } from "../test/programs";
import { generate, readCase, shapeNames, suiteOf } from "./cases";
import { check } from "./check";
import { EXERCISES, exerciseNamed } from "./exercises/table";
import { report } from "./report";
import { shrink } from "./shrink";
import { attempt, tidy } from "./trial";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const now = () => 0;
const walls = exerciseNamed("2206");
const quickly = (exercise) => ({ ...exercise, largest: [] });

function expectSmall({ problem }, { question }) {
  if (problem === "depths") expect(question.vertexCount).toBeLessThanOrEqual(6);
  else
    for (const { rows, cols } of [question.grid ?? question].flat())
      expect(rows * cols).toBeLessThanOrEqual(25);
}

describe.each(EXERCISES.map((exercise) => [exercise.id, exercise]))("%s", (_, exercise) => {
  test("makes only cases within the judge's limits, the same ones for a seed", () => {
    const { least } = exercise.size;
    const smallest = Object.keys(exercise.shapes).flatMap((shape) =>
      SEEDS.map((seed) => ({ shape, seed, size: least + (seed % 2) })),
    );
    for (const recipe of [...smallest, ...suiteOf(exercise, 1)]) {
      const { input, expected } = generate(exercise, recipe);
      expect(readCase(exercise, input).expected).toBe(expected);
      expect(generate(exercise, recipe).input).toBe(input);
    }
    expect(suiteOf(exercise, 1)).toEqual(suiteOf(exercise, 1));
    expect(suiteOf(exercise, 1)).not.toEqual(suiteOf(exercise, 2));
    expect(() =>
      generate(exercise, { shape: shapeNames(exercise)[0], seed: 0, size: least - 1 }),
    ).toThrow("size");
  });

  test("passes a right program", async () => {
    const outcome = await check(quickly(exercise), asProgram(solution(exercise.problem)), {
      seed: 1,
      now,
    });
    expect(outcome).toEqual({ casesRun: suiteOf(quickly(exercise), 1).length, slowestSeconds: 0 });
  });

  test("has a ready-made case against every model of every mistake", () => {
    const cases = exercise.minimal.map((text) => readCase(exercise, text));
    const isRight = (model) =>
      cases.every(
        ({ question, expected }) => [model(question)].flat().join("\n") === tidy(expected),
      );
    expect(
      exercise.mistakes.filter(({ models }) => models.some(isRight)).map(({ id }) => id),
    ).toEqual([]);
  });

  test.each([...exercise.mistakes.map(({ id }) => id), "extra-output"])(
    "catches and names %s on 20 seeds",
    async (id) => {
      for (const seed of SEEDS) {
        const { failure, diagnosis } = await check(
          exercise,
          asProgram(solution(exercise.problem, id)),
          { seed, now },
        );
        expect([failure.verdict, diagnosis?.id]).toEqual(["wrong-answer", id]);
        expectSmall(exercise, failure);
      }
    },
  );

  test("shrinks a middling failure to a small valid one", async () => {
    const program = asProgram(
      solution(
        exercise.problem,
        exercise.problem === "min-range" ? "one-range-per-cell" : "dfs-for-bfs",
      ),
    );
    const shape = exercise.problem === "depths" ? "dense" : shapeNames(exercise)[0];
    const trials = await Promise.all(
      SEEDS.map((seed) => attempt(program, generate(exercise, { shape, seed, size: 14 }))),
    );
    const failure = trials.find(({ verdict }) => verdict === "wrong-answer");
    const smallest = await shrink(
      exercise,
      program,
      failure,
      () => false,
      () => {},
    );
    expect([smallest.verdict, exercise.brokenRule(smallest.question)]).toEqual([
      "wrong-answer",
      undefined,
    ]);
    expectSmall(exercise, smallest);
  });
});

const right = solution("wall-break");
const patternOf = async (answer) =>
  (await check(quickly(walls), asProgram(answer), { seed: 1, now })).diagnosis;

test("names no mistake when a program has two", async () => {
  expect(
    (await patternOf(solution("wall-break", "one-visited-array", "steps-for-cells")))?.id,
  ).toBeUndefined();
});

test.each([
  [solution("wall-break", "never-breaks"), "only when a wall must be broken"],
  [(input) => `${Number(right(input)) + 1}`, "one too many"],
  [(input) => ` ${right(input)}`, "not their layout"],
  [() => "", "never printed"],
])("states a pattern that the runs show %#", async (answer, pattern) => {
  expect(await patternOf(answer)).toEqual({
    message: { en: expect.stringContaining(pattern), ko: expect.any(String) },
  });
});

test("finds a fault that needs the largest size, and stops shrinking on time", async () => {
  let clock = 0;
  const tick = () => {
    clock += 1000;
    return clock;
  };
  const answer = (input) =>
    input.length > 1e6 ? { ending: "runtime-error" } : readCase(walls, input).expected;
  const { failure } = await check(walls, asProgram(answer), { seed: 1, now: tick });
  expect([failure.verdict, failure.question.grid.rows, failure.question.grid.cols]).toEqual([
    "runtime-error",
    1000,
    1000,
  ]);
});

test("counts a time-out only if it happens alone", async () => {
  let running = 0;
  const crowdShy = async (input) => {
    const isAlone = ++running === 1;
    await Promise.resolve();
    running--;
    return isAlone ? right(input) : { ending: "time-limit" };
  };
  expect(
    (await check(quickly(walls), asProgram(crowdShy, 3), { seed: 1, now })).failure,
  ).toBeUndefined();
  expect(
    (
      await check(
        walls,
        asProgram(() => ({ ending: "time-limit" })),
        { seed: 1, now },
      )
    ).failure.verdict,
  ).toBe("time-limit");
});

test("ignores CRLF and trailing space, and nothing else", () => {
  expect(tidy("1 \r\n2\t\r\n\r\n")).toBe("1\n2");
  for (const output of [" 1\n2", "\n1\n2", "1\n\n2", "1 2", "1\n2\u00a0"])
    expect(tidy(output)).not.toBe("1\n2");
});

test("reports in Korean, and disarms escape codes", async () => {
  const outcome = await check(
    walls,
    asProgram((input) => `\x1b[2J${right(input)}`),
    { seed: 1, now },
  );
  const screen = { width: 80, height: 40, style: (_, text) => text };
  const text = report(walls, outcome, { language: "ko", seed: 1, screen }).join("\n");
  expect(text).toContain("틀렸습니다");
  expect(text).toContain("\\u001b[2J1");
  expect(text).not.toContain("\x1b");
});
