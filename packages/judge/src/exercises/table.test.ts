import { beforeAll, describe, expect, test } from "vitest";
import { TITLED } from "../../test/exercises";
import { asProgram, failuresWith, questionOf, quickly, smallCasesOf } from "../../test/programs";
import { textOf } from "../engine/case";
import { checkProgram } from "../engine/check";
import { mark } from "../engine/marking";
import { minimalCases } from "../engine/minimal";
import { MODEL_SIZE, predict, RIGHT, variantsOf } from "../engine/model";
import { exerciseCase } from "../engine/read-case";
import { generate } from "../engine/suite";
import { frameAt } from "../replay/frame";
import { failedCase, replayOf } from "../replay/replay";
import { describeProblem } from "../report/statement";
import { pictureText } from "../report/text";

const CATCH_ONLY = { shrinking: 0, diagnosis: 0 };

/** The most cells, or vertices and edges, that it may take to show a mistake. */
const FEW_CELLS = 100;

const EDGE_STEPS = 100;
const HANGUL = /[가-힣]/;

test("no two exercises share a number or a name", () => {
  const words = TITLED.flatMap(([, { id, name }]) => [id, name]);
  expect(new Set(words).size).toBe(words.length);
});

/** Each step takes the front of the queue, and every state is drawn in a place of its own. */
function expectPlayable(replay) {
  const places = replay.panels.flatMap(({ places, width, height }, panel) =>
    places
      .filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height)
      .map(({ state, x, y }) => [`${panel} ${x} ${y}`, state]),
  );
  const drawn = new Set(new Map(places).values());
  let before;
  for (let at = 0; at <= replay.lastStep; at++) {
    // A frame is played from its chapter's start, so the middle of a long search is passed over.
    if (at === EDGE_STEPS && replay.lastStep > 3 * EDGE_STEPS) {
      at = replay.lastStep - EDGE_STEPS;
      before = frameAt(replay, at - 1).queue;
    }
    const frame = frameAt(replay, at);
    const { chapter, step, queue, reached, meaning, isOver } = frame;
    if (step.taken !== undefined)
      expect(chapter.isRecursive ? before : before.slice(0, 1)).toContain(step.taken);
    before = queue;
    if (!isOver) continue;
    expect([...reached.keys()].filter((state) => !drawn.has(state))).toEqual([]);
    // A second search on one picture would write over the first.
    const starts = chapter.steps.filter(({ taken }) => taken === undefined);
    if (chapter.numbering !== "group") expect(starts).toHaveLength(1);
    const titles = [chapter, ...replay.panels].map(({ title }) => title);
    for (const words of [meaning, chapter.outcome, replay.board.solid, ...titles].filter(Boolean))
      expect(words.ko).not.toMatch(/[a-z]{3}|NaN/);
    for (const state of drawn) expect(frame.groundAt(state)[0]).not.toMatch(/undefined|NaN/);
  }
}

describe.each(TITLED)("%s", (_, exercise) => {
  const { input, size, shapes, mistakes, traits = [] } = exercise;
  const quick = quickly(exercise);
  let small;
  beforeAll(async () => {
    small = await smallCasesOf(quick);
  });

  test("makes inputs that obey its rules and read back the same", () => {
    for (const { question, input: text } of small) {
      expect(input.brokenRule(question), text).toBeUndefined();
      expect(input.print(questionOf(exercise, text))).toBe(text);
    }
    for (const text of [...exercise.samples, ...exercise.corners])
      expect(exerciseCase(exercise, text).input).toBe(text);
  });

  test("ends on a case of the largest size", () => {
    expect(exercise.largest.at(-1)[1]).toBe(size.most);
  });

  test("makes the same input from the same seed", async () => {
    for (const shape of Object.keys(shapes)) {
      const [first, second] = await Promise.all(
        [1, 2].map(() => generate(exercise, { shape, seed: 7 })),
      );
      expect(first.input).toBe(second.input);
    }
  });

  test("answers as the plain search does", async () => {
    for (const given of small.filter((one) => one.size <= 4 * MODEL_SIZE)) {
      const output = textOf(exercise.plain(given.question, {}));
      expect(await mark(exercise, given, output), given.input).toEqual({ isRight: true });
    }
  });

  test("passes the right answer, and warns of nothing", async () => {
    const right = asProgram((text) => small.find((given) => given.input === text).expected);
    expect(await checkProgram(quick, right, { seed: 1 })).toMatchObject({
      verdict: "no-failure",
      failures: [],
      warnings: [],
    });
  });

  test("has a case of a few cells against every model of every mistake", () => {
    const few = minimalCases(quick).filter((given) => given.size <= FEW_CELLS);
    const uncaught = variantsOf(quick).filter(({ habits }) =>
      few.every((given) => predict(quick, habits, given) === RIGHT),
    );
    expect(uncaught.map(({ mistake, habits }) => [mistake.id, habits])).toEqual([]);
  });

  test("fails a program with any of its mistakes", async () => {
    for (const mistake of quick.mistakes.filter(({ habits }) => habits))
      expect(
        await failuresWith(quick, mistake, mistake.habits[0], CATCH_ONLY),
        mistake.id,
      ).toHaveLength(1);
  });

  test("can be watched on every sample and small case, in both languages", () => {
    const texts = [...exercise.samples, ...exercise.corners];
    const few = minimalCases(quick).filter((given) => given.size <= FEW_CELLS);
    let longest = 0;
    for (const given of [...texts.map((text) => exerciseCase(exercise, text)), ...few]) {
      const { count } = failedCase(exercise, { ...given, actual: "" });
      const replays = Array.from({ length: count }, (_, at) => replayOf(exercise, given.input, at));
      if (given.size > FEW_CELLS && given.input !== texts[0] && replays.includes(undefined))
        continue;
      expect(replays.map((replay) => replay?.output).join(""), given.input).toBe(
        textOf(exercise.plain(given.question, {})),
      );
      for (const replay of replays) expectPlayable(replay);
      longest = Math.max(longest, ...replays.map(({ lastStep }) => lastStep));
    }
    expect(longest).toBeGreaterThan(3);
  });

  test("says everything in Korean too", async () => {
    const { title, statement, rules } = await describeProblem(exercise, "ko");
    const pictures = minimalCases(quick).flatMap(({ question }) => exercise.draw?.(question) ?? []);
    const hints = [...mistakes.map(({ message }) => message), ...traits.map(({ when }) => when)];
    for (const text of [title, ...Object.values(statement), ...hints.map(({ ko }) => ko)])
      expect(text).toMatch(HANGUL);
    for (const text of [...rules, ...pictures.flatMap((picture) => pictureText(picture, "ko"))])
      expect(text).not.toMatch(/[a-z]{3}|NaN/);
  });
});
