import { cellAt, cheapestPath } from "@gridwave/core";
import { HEX_LAYOUTS } from "@gridwave/core/checks";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeBlockedEnd } from "./blocked-end";
import { endCells } from "./ends";
import { wholeRoute } from "./unit";

const [ROWS, COLS] = [7, 9];
const CELLS = Array.from({ length: ROWS * COLS }, (_, index) => cellAt(COLS, index));
const cell = fc.constantFrom(...CELLS);
const count = { minLength: CELLS.length, maxLength: CELLS.length };
const questions = fc
  .tuple(
    fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 0, 1, NaN), count),
    fc.constantFrom(
      {},
      { size: 2 },
      { size: 3, diagonal: "always" },
      ...HEX_LAYOUTS.map((hex) => ({ hex })),
    ),
    fc.record({ from: cell, to: fc.option(cell, { nil: undefined }), avoid: fc.array(cell) }),
  )
  .map(([values, map, query]) => ({ grid: { rows: ROWS, cols: COLS, values }, ...map, ...query }));

const solve = ({ grid, ...options }) => cheapestPath(grid, options);

test("fills in a route's corners to the route itself, which ends at the default goal", () => {
  const property = fc.property(questions, (question) => {
    const whole = solve(question);
    fc.pre(whole.status === "found");
    const cornered = { ...question, corners: true };
    expect(wholeRoute(solve(cornered).path, cornered)).toEqual(whole.path);
    expect([whole.path.at(-1)]).toEqual(endCells(question.grid, question).to);
  });
  fc.assert(property, { numRuns: 300 });
});

test("moves a blocked end to the nearest place that the library accepts", () => {
  const property = fc.property(questions, (question) => {
    const answer = solve(question);
    const blocked = describeBlockedEnd("path", question, answer);
    fc.pre(blocked !== undefined);
    const { end, cell, nearest } = blocked;
    // The ends are checked before any work is done.
    const usable = CELLS.filter(
      (at) => solve({ ...question, [end]: at, maxWork: 0 }).reason !== answer.reason,
    );
    // On a map of nothing else, `closest` measures a straight line as the library does.
    const values = CELLS.map((at) => (usable.includes(at) ? 0 : 1));
    const { hex, grid } = question;
    const near =
      usable[0] &&
      cheapestPath({ ...grid, values }, { hex, from: usable, to: cell, closest: true });
    expect(nearest).toEqual(near?.closest.path[0]);
  });
  fc.assert(property, { numRuns: 300 });
});
