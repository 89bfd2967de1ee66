import { describe, expect, test } from "vitest";
import { asProgram, namedInConstant, quickly, UNHURRIED, withHabits } from "../../test/programs";
import { exerciseNamed } from "../exercises/names";
import { checkProgram, judgeOutput } from "./check";
import { tidy } from "./marking";
import { minimalCases } from "./minimal";
import { exerciseCase, readCase } from "./read-case";
import { shaped } from "./recipes";
import { generate, suiteOf } from "./suite";
import { Examiner } from "./trials";

const walls = quickly(exerciseNamed("2206"));
/** With few models, a fault that has none is quick to give up on. */
const bare = { ...walls, mistakes: walls.mistakes.filter(({ id }) => id === "zero-for-no-route") };
const depths = quickly(exerciseNamed("24446"));
const right = (input, exercise = walls) => exerciseCase(exercise, input).expected;

const check = (program, options = {}, exercise = bare) =>
  checkProgram(exercise, program, { seed: 1, deadlines: UNHURRIED, ...options });
const failureOf = async (...given) => (await check(...given)).failures[0];
const idsOf = ({ mistakes }) => mistakes.map(({ id }) => id);
const colsOf = (input) => Number(input.split(/\s/)[1]);
const crash = (errors) => ({ ending: "runtime-error", errors });

describe("mistakes", () => {
  test.each([
    [{ sharesMarks: true, countsSteps: true }, ["one-visited-array", "steps-for-cells"]],
    [{ discipline: "stack", noRoute: 0 }, ["dfs-for-bfs", "zero-for-no-route"]],
    [
      { sharesBreaks: true, reads: "unbroken", countsSteps: true, noRoute: 0 },
      ["global-break-flag", "unbroken-routes-only", "zero-for-no-route", "steps-for-cells"],
    ],
  ])("names each of the habits %j", async (habits, ids) => {
    expect(idsOf(await failureOf(withHabits(walls, habits), {}, walls))).toEqual(ids);
  });

  test("shows an input on which the chief mistake matters, and says which did not", async () => {
    const failure = await failureOf(
      withHabits(walls, { sharesMarks: true, testsGoalOnPush: true }),
      {},
      walls,
    );
    expect(failure.input).not.toBe("1 1\n0\n");
    expect(failure.mistakes).toMatchObject([
      { id: "one-visited-array" },
      { id: "goal-tested-on-push", isElsewhere: true },
    ]);
  });

  test("names a mistake beside a rare fault that has no model", async () => {
    const { run } = withHabits(walls, { sharesMarks: true });
    const quirky = asProgram((input) => (input === "1 1\n0\n" ? "7" : run(input)));
    expect(idsOf(await failureOf(quirky, {}, walls))).toEqual(["one-visited-array"]);
  });

  test("names nothing for a program that is like a model only on the ready-made cases", async () => {
    const { run } = withHabits(walls, { sharesMarks: true });
    const known = new Set(minimalCases(walls).map(({ input }) => input));
    const fickle = asProgram((input) => (known.has(input) ? run(input) : right(input)));
    expect(idsOf(await failureOf(fickle, {}, walls))).toEqual([]);
  });

  test.each([
    ["extra-output", (input) => `answer: ${right(input)}`],
    ["wrong-layout", (input) => ` ${right(input)}`],
    ["wrong-spelling", (input) => `[${right(input).trim()}]`],
    [
      "index-out-of-range",
      (input) => (colsOf(input) > 4 ? crash("IndexError: list index") : right(input)),
    ],
    ["endless-recursion", () => crash("RangeError: Maximum call stack size exceeded")],
    [
      "recursion-too-deep",
      (input) => (input.length > 200 ? crash("RecursionError") : right(input)),
    ],
  ])("names %s", async (id, answer) => {
    expect(idsOf(await failureOf(asProgram(answer)))).toEqual([id]);
  });

  test("gives the line of a crash", async () => {
    const errors =
      "java.lang.NullPointerException\n\tat A.go(Main.java:2)\n\tat A.main(Main.java:1)";
    const { mistakes } = await failureOf(
      asProgram(() => crash(errors), { source: "go();\n  next.add(1);" }),
    );
    expect(mistakes).toMatchObject([
      { id: "missing-value", message: { en: expect.stringMatching(/line 2: next.add\(1\);$/) } },
    ]);
  });

  test("names a debugging print that only some inputs reach, beside a fault that has no model", async () => {
    const noisy = (input) => (input.length % 3 ? `${input.length}` : right(input));
    const program = asProgram((input) => (input === "1 1\n0\n" ? "checking\n1" : noisy(input)));
    expect(idsOf(await failureOf(program))).toEqual(["extra-output"]);
  });

  test("catches distances of 16 bits in 14442", async () => {
    const exercise = { ...exerciseNamed("14442"), mistakes: [] };
    const long = exercise.largest.find(([shape]) => shape === "long");
    const only = [await generate(exercise, { shape: long[0], size: long[1], seed: 0 })];
    const narrow = asProgram((input) => `${Int16Array.of(right(input, exercise))}`);
    expect(idsOf(await failureOf(narrow, { only }, exercise))).toEqual(["small-integer"]);
  });

  test("does not take a line for vertex 0 for debugging", async () => {
    const program = asProgram((input) => `-1\n${right(input, depths)}`);
    expect(idsOf(await failureOf(program, {}, depths))).toEqual(["wrong-vertices-printed"]);
  });

  test("names nothing by the source alone", async () => {
    const slow = asProgram(
      (input) => (input.length > 5000 ? { ending: "time-limit" } : right(input, depths)),
      { source: "v = queue.pop(0)" },
    );
    const first = [await generate(depths, { shape: "star", size: 2000, seed: 0 })];
    expect(idsOf(await failureOf(slow, { first }, depths))).toEqual([]);
  });

  test.each(["0", "1", "-1"])("names nothing in a program that always prints %s", async (word) => {
    expect(await namedInConstant(exerciseNamed("2178"), word)).toEqual([]);
  });

  test.each([
    ["python", ["negative-index"]],
    ["cpp", []],
  ])("names only what is possible in %s", async (language, ids) => {
    expect(
      idsOf(await failureOf({ ...withHabits(walls, { edge: "wraps" }), language }, {}, walls)),
    ).toEqual(ids);
  });

  test.each([
    ["wrong-value-for-none", (output) => output.replace("-1", "1000000000")],
    ["wrong-value-for-none", (output) => output.replace("-1", "Infinity")],
    ["one-too-many", (output) => output.replace(/^\d+/, (cells) => Number(cells) + 1)],
    ["extra-output", (output) => `${output.trim()} cells`],
  ])("names a mistake of the search beside %s", async (id, change) => {
    const { run } = withHabits(walls, { sharesMarks: true });
    const program = asProgram(async (input) => change((await run(input)).output));
    expect(idsOf(await failureOf(program, {}, walls))).toEqual(["one-visited-array", id]);
  });
});

test.each([
  ["too-large", "too large", (input) => right(input).replace(/^\d+/, (cells) => 3 * cells)],
  ["no-output", "never printed", () => ""],
  [
    "special-answer",
    "only when the answer is -1",
    (input) => right(input).replace("-1", -input.length),
  ],
  ["large-input-only", "only on large ones", (input) => (input.length > 1000 ? "0" : right(input))],
  ["stuck-on-small-input", "does not end", () => ({ ending: "time-limit" })],
])("states the pattern %s where it can name nothing", async (id, words, answer) => {
  expect(await failureOf(asProgram(answer))).toMatchObject({
    mistakes: [],
    pattern: { id, message: { en: expect.stringContaining(words) } },
  });
});

test("shrinks a failure, and keeps the recipe of the case that failed first", async () => {
  const failure = await failureOf(asProgram((input) => (colsOf(input) > 9 ? "0" : right(input))));
  expect(failure.input).toBe("1 10\n0000000000\n");
  expect(colsOf((await generate(walls, failure.recipe)).input)).toBeGreaterThan(9);
});

test("counts a time-out by the clock only if it happens alone", async () => {
  let running = 0;
  const crowdShy = (timedByClock) =>
    asProgram(async (input) => {
      const isAlone = ++running === 1;
      await Promise.resolve();
      running--;
      return isAlone ? right(input) : { ending: "time-limit", timedByClock };
    });
  expect((await check(crowdShy(true))).verdict).toBe("no-failure");
  expect((await check(crowdShy(false))).verdict).toBe("time-limit");
});

test("goes on past failures when asked, and gives each kind once", async () => {
  const { run } = withHabits(walls, { noRoute: 0 });
  const program = asProgram((input) => (input === "1 1\n0\n" ? crash("boom") : run(input)));
  const { casesRun, casesPassed, casesTotal, failures } = await check(program, { all: true });
  expect(failures.map((failure) => [failure.verdict, ...idsOf(failure)])).toEqual([
    ["runtime-error"],
    ["wrong-answer", "zero-for-no-route"],
  ]);
  expect([casesRun, casesPassed + failures[0].count + failures[1].count]).toEqual([
    casesTotal,
    casesTotal,
  ]);
});

test("gives up on all the cases after one run past a limit", async () => {
  const report = await check(
    asProgram(() => ({ ending: "time-limit" }), { concurrency: 1 }),
    { all: true },
  );
  expect(report).toMatchObject({ casesRun: 1, casesPassed: 0, failures: [{ count: 1 }] });
});

test("tries given cases first, or alone and unshrunk", async () => {
  const given = ["2 2\n00\n00\n", "1 4\n0110\n", "2 4\n0110\n0110\n"].map((text, at) => ({
    ...exerciseCase(walls, text),
    name: `${at}.in`,
  }));
  const program = withHabits(walls, { noRoute: 0 });
  expect(await check(program, { first: given })).toMatchObject({
    casesRun: 2,
    failures: [{ name: "1.in" }],
  });
  expect(await check(program, { only: given })).toMatchObject({
    casesRun: 3,
    failures: given.slice(1).map(({ name, input }) => ({ name, input })),
  });
});

test("cannot tell only if nothing else fails", async () => {
  const reason = { en: "no stack", ko: "스택 부족" };
  const untold = (answer) =>
    asProgram((input) =>
      input === "1 1\n0\n" ? { ending: "cannot-tell", reason } : answer(input),
    );
  expect(await check(untold(right))).toMatchObject({
    verdict: "cannot-tell",
    reason,
    failures: [],
  });
  expect((await check(untold(() => "0"))).verdict).toBe("wrong-answer");
});

test("stops when it is aborted", async () => {
  const controller = new AbortController();
  let runs = 0;
  const program = asProgram((input) => {
    if (++runs === 5) controller.abort(new Error("stopped"));
    return right(input);
  });
  await expect(check(program, { signal: controller.signal })).rejects.toThrow("stopped");
  expect(runs).toBeLessThanOrEqual(6);
});

test("warns of the exercise's own limits and of a sanitizer's finding, and still passes", async () => {
  const heavy = asProgram((input) => ({ output: right(input), seconds: 2.5, megabytes: 200 }), {
    sanitize: async (input) =>
      input === "1 1\n0\n"
        ? { kind: "global-buffer-overflow", line: 12, code: " a[-1]" }
        : undefined,
  });
  const { verdict, warnings } = await check(heavy);
  expect([verdict, ...warnings.map(({ message }) => message.en)]).toEqual([
    "no-failure",
    expect.stringContaining("2.50 s, and this problem allows 2 s"),
    expect.stringContaining("200 MB, and this problem allows 192 MB"),
    expect.stringContaining("line 12: a[-1]"),
  ]);
});

test("ignores CRLF and trailing space in an output, and nothing else", () => {
  expect(tidy("1 \r\n2\t\r\n\r\n")).toBe("1\n2");
  for (const output of [" 1\n2", "\n1\n2", "1\n\n2", "1 2", "1\n2\u00a0"])
    expect(tidy(output)).not.toBe("1\n2");
});

test("judges an output that was made elsewhere", async () => {
  const given = exerciseCase(depths, "5 1 1\n1 2\n");
  expect((await judgeOutput(depths, given, "0\r\n1\r\n-1\r\n-1\r\n-1")).verdict).toBe("no-failure");
  expect(idsOf((await judgeOutput(depths, given, "0 1 -1 -1 -1")).failures[0])).toEqual([
    "wrong-layout",
  ]);
});

describe("cases", () => {
  test("are refused by name", async () => {
    await expect(readCase(walls, "1 2\n01\n", { name: "a.in" })).rejects.toThrow(
      /^a\.in: line 2: .*limits of 2206/,
    );
    await expect(readCase(walls, "1 2\n00\n", { name: "b.in", output: "3" })).rejects.toThrow(
      'b.in: its expected output is wrong: line 1 should be "2", not "3"',
    );
  });

  test("may be spelt as the solver takes them, and have any number of boards", () => {
    expect(exerciseCase(walls, "1 3\n.#.\n").input).toBe("1 3\n010\n");
    const boards = `101\n${"4\n0 0\n1 2\n".repeat(101)}`;
    expect(exerciseCase(exerciseNamed("knight"), boards).expected).toBe("1\n".repeat(101));
  });

  test.each([
    [
      { shape: "round" },
      /^shape: expected one of sparse, .*, found "round"$/,
      /^"round" 모양은 없습니다.* sparse, /,
    ],
    [
      { shape: "room", size: 1001 },
      /^size: expected a longer side from 1 to 1000, found 1001$/,
      /1 이상 1000 이하.*1001/,
    ],
    [{ shape: "sample", size: 3 }, /^the shape sample has no size/, /^sample 모양에는 크기가 없고/],
  ])("are not made from %j, which is said in both languages", async (recipe, en, ko) => {
    await expect(generate(walls, { ...recipe, seed: 1 })).rejects.toMatchObject({
      wording: { en: expect.stringMatching(en), ko: expect.stringMatching(ko) },
    });
  });

  test("begin with every minimal case, whatever the seed", () => {
    const minimal = minimalCases(walls).map((_, seed) => ({ shape: "minimal", seed }));
    for (const seed of [0, 1, 2 ** 40])
      expect(suiteOf(walls, seed).slice(0, minimal.length)).toMatchObject(minimal);
  });

  test("differ from seed to seed", () => {
    expect(suiteOf(walls, 1)).toEqual(suiteOf(walls, 1));
    expect(suiteOf(walls, 1)).not.toEqual(suiteOf(walls, 2));
  });
});

test.each([
  ["2207", "2206 wall-break"],
  ["knigth", "7562 knight"],
  ["토마토", "7576 ripening"],
])("%s is not an exercise, but is near %s", (typed, nearest) => {
  expect(() => exerciseNamed(typed)).toThrow(`the nearest are ${nearest}`);
});

describe("a long output", () => {
  const noise = "7 7\n".repeat(50_000);

  test("is kept only at its ends, which still show the cause", async () => {
    const noisy = asProgram((input) => ({ output: noise + right(input), errors: noise }));
    const failure = await failureOf(noisy, { all: true });
    expect(idsOf(failure)).toEqual(["extra-output"]);
    expect(failure.actual).toMatch(/^7 7\n.*\n…\n.*\n1$/s);
    expect(failure.actual.length + failure.errors.length).toBeLessThan(20_000);
  });

  test.each([
    ["no-failure", `1${" \n".repeat(50_000)}`],
    ["wrong-answer", `1${" \n".repeat(50_000)}1`],
    ["wrong-answer", `1${" ".repeat(100_000)}x${" ".repeat(100_000)}`],
  ])("gets the verdict of the whole: %s", async (verdict, output) => {
    expect((await judgeOutput(walls, exerciseCase(walls, "1 1\n0\n"), output)).verdict).toBe(
      verdict,
    );
  });
});

test("gives a case more time where the problem allows more, and most if it is large", async () => {
  const scaleOn = async (seconds, { length }) => {
    const scales = [];
    const only = [{ ...exerciseCase(walls, "1 1\n0\n"), input: " ".repeat(length) }];
    const program = asProgram((_, { scale }) => `${scales.push(scale)}`);
    await check(program, { only }, { ...bare, limits: { seconds, megabytes: 1 } });
    return scales[0];
  };
  const [small, large] = [{ length: 10 }, { length: 600_000 }];
  expect([await scaleOn(1, large), await scaleOn(2, small), await scaleOn(2, large)]).toEqual([
    1, 1, 2,
  ]);
  expect(await scaleOn(6, small)).toBe(3);
});

test("gives a case time in step with its work", async () => {
  const exercise = exerciseNamed("1600");
  const scales = [];
  const examiner = new Examiner(
    exercise,
    asProgram((_, { scale }) => `${scales.push(scale)}`),
  );
  for (const shape of ["sparse", "sealed"])
    await examiner.run({ ...shaped(exercise, { shape, size: 200, seed: 1 }), expected: "" });
  expect(scales).toEqual([1, expect.closeTo(2.5, 1)]);
});

test("does not wait for a later run once an earlier one has failed", async () => {
  let runs = 0;
  const program = asProgram(async (_, { signal }) => {
    if (++runs === 2) await new Promise((resolve) => signal.addEventListener("abort", resolve));
    return "wrong";
  });
  expect(await check(program, { deadlines: { shrinking: 0, diagnosis: 0 } })).toMatchObject({
    casesRun: 1,
  });
});
