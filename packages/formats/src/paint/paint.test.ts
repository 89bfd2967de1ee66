import { expect, test } from "vitest";
import { PROBLEM_NAMES, problems, solvers } from "../problems";
import { costPixels, drawings, explanations, routeProfile } from "./index";
import { drawNumbers } from "./screen";

const screen = { width: 72, height: 20, style: (_, text) => text };
const draw = (name, question) => drawings[name](question, solvers[name].solve(question), screen);
const drawText = (name, text) => draw(name, problems[name].parse(text));
const explain = (name, text) => [...explanations[name](problems[name].parse(text), 72)];

test("marks the route and both sides of the window without colour", () => {
  const lines = drawText("min-range", "2 3\n0.1 9 0.2\n0.3 0.2 0.3\n");
  expect(lines.slice(0, 2)).toEqual(["[0.1]   9^ 0.2", "[0.3][0.2][0.3]"]);
  expect(lines.slice(-2)).toEqual([
    "window 0.1 to 0.3, range 0.2",
    "length 3 steps, total climb 0.3, steepest step 0.2",
  ]);
});

test("draws broken walls, knight moves and depths", () => {
  expect(drawText("wall-break", "0100")[0]).toBe("S X * G");
  expect(draw("knight", [{ rows: 2, cols: 3 }])).toEqual([" 0 . .", " . . 1", "1 move: 0,0 1,2"]);
  expect(drawText("depths", problems.depths.sample)).toEqual([
    "depth 0: 1",
    "depth 1: 2 4",
    "depth 2: 3",
    "not reached: 5",
  ]);
});

test.each([
  [900, 700],
  [1, 5000],
  [5000, 1],
])("shrinks %i×%i to fit, with both ends in view", (rows, cols) => {
  const grid = { rows, cols, values: new Uint8Array(rows * cols) };
  for (const lines of [
    draw("min-range", { grid }),
    draw("wall-break", { grid }),
    draw("path", { grid }),
  ]) {
    const picture = lines.slice(
      0,
      lines.findIndex((line) => line.includes("shrunk to fit")),
    );
    expect(picture.length).toBeLessThanOrEqual(screen.height);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(screen.width);
    expect([picture[0][0], picture.at(-1).at(-1)]).toEqual(["S", "G"]);
  }
});

test.each(PROBLEM_NAMES)("draws %s with no English word when asked for Korean", (name) => {
  const question = problems[name].parse(problems[name].sample);
  for (const width of [72, 4]) {
    const korean = { ...screen, width, language: "ko" };
    const text = drawings[name](question, problems[name].solve(question), korean).join("\n");
    expect(text).toMatch(/\p{Script=Hangul}/u);
    expect(text).not.toMatch(/[a-z]{2}/);
  }
});

test("draws a path's costs as digits, or as ranks if they are not digits", () => {
  const { grid } = solvers.path.parse("0231\n0000");
  expect(draw("path", { grid, costs: { 0: 1, 2: 5, 3: 9 } })[0]).toBe("S 5 9 #");
  expect(draw("path", { grid, costs: { 0: 1, 2: 10.5, 3: 91 } })).toEqual([
    "S 1 9 #",
    "* * * G",
    "",
    "S start   G goal   * route   # wall",
    ". costs 1   1 to 9 dearer, up to 91",
    "cost 4 in 4 steps",
  ]);
  const { data } = costPixels(grid, { 0: 1, 2: 5, 3: 9 });
  const reds = [0, 1, 2, 3].map((cell) => data[4 * cell]);
  expect(reds).toEqual([250, 214, 178, 52]);
});

test("draws the way to the closest cell when there is no path", () => {
  const lines = draw("path", { ...solvers.path.parse("...#."), closest: true });
  expect([lines[0], lines.at(-1)]).toEqual([
    "S * * # G",
    "no route; the closest cell is 0,2, at cost 2 in 2 steps",
  ]);
});

test("draws a trail from above and from the side", () => {
  const grid = { rows: 1, cols: 5, values: [10, 30, 90, 50, 20] };
  const lines = draw("trail", { grid, cellSize: 500 });
  expect([lines[0], ...lines.slice(-2)]).toEqual([
    "S * ^ * G",
    "▁▃█▅▂",
    "10 m to 90 m over 2.00 km, summit at 0,2",
  ]);
});

test("sets numbers in columns, if they fit", () => {
  const labelAt = (index) => [0, ["#", "faint"], 12, 3][index];
  expect(drawNumbers({ rows: 2, cols: 2 }, labelAt, screen)).toEqual(["  0  #", " 12  3"]);
  expect(drawNumbers({ rows: 2, cols: 2 }, labelAt, { ...screen, width: 5 })).toBeUndefined();
});

test("gives a 32-bit climb as it was typed", () => {
  const grid = { rows: 1, cols: 2, values: Float32Array.of(1200.1, 1200.3) };
  expect(
    routeProfile(grid, [
      { row: 0, col: 0 },
      { row: 0, col: 1 },
    ]),
  ).toEqual({ climb: 0.2, steepestStep: 0.2 });
});

test.each(PROBLEM_NAMES)("explains %s down to its conclusion", (name) => {
  const last = {
    "min-range": "The least range is 2.",
    "wall-break": "The goal is in layer 14.",
    knight: "The goal is in layer 0.",
    depths: "The frontier is empty.",
  };
  expect(explain(name, problems[name].sample).at(-1)).toBe(last[name]);
});

test("lists each frontier, and says when there is too much to tell", () => {
  expect(explain("wall-break", "01\n00")).toContain("layer 1: 0,1/1 1,0/0");
  expect(explain("min-range", "0.5 1").at(-1)).toMatch(/^Limit: .*fractions/);
});
