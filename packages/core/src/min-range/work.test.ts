import { describe, expect, test } from "vitest";
import { randomFrom } from "../../test/oracles";
import { runs } from "../../test/runs";
import { MOVES, optionsFor, SHAPES } from "../../test/shapes";
import { ANY_VALUE } from "../grid/band";
import { Budget } from "../search/budget";
import { branchAndBound } from "./branch-and-bound";
import { divideAndConquer } from "./divide-and-conquer";
import { allowanceFor } from "./hand-over";
import { minRangePath } from "./min-range";
import { outlineProbe } from "./outline";
import { endsBand, queryOf } from "./query";

/** One of a shape's eight mirrored and transposed forms. */
function turned({ grid, from, to, ...limits }, form) {
  const [rows, cols] = form & 4 ? [grid.cols, grid.rows] : [grid.rows, grid.cols];
  const place = (cell) => {
    const row = form & 1 ? grid.rows - 1 - cell.row : cell.row;
    const col = form & 2 ? grid.cols - 1 - cell.col : cell.col;
    return form & 4 ? { row: col, col: row } : { row, col };
  };
  const values = new Float64Array(rows * cols);
  grid.values.forEach((value, cell) => {
    const { row, col } = place({ row: Math.floor(cell / grid.cols), col: cell % grid.cols });
    values[row * cols + col] = value;
  });
  return { grid: { rows, cols, values }, from: place(from), to: place(to), ...limits };
}

const formsOf = (shape) =>
  [0, 7, 1, 2, 3, 4, 5, 6].slice(0, runs(8)).map((form) => turned(shape, form));

/** The band found within so many visits a cell. */
function bandWithin(passes, shape, moves) {
  const maxWork = passes * shape.grid.values.length;
  const { status, low, high } = minRangePath(shape.grid, { ...optionsFor(shape, moves), maxWork });
  return { status, low, high };
}

describe.each(Object.keys(SHAPES))("the %s", (name) => {
  const forms = formsOf(SHAPES[name](64, randomFrom(1)));

  test.each(Object.keys(MOVES))("takes few passes with %s moves, however it is turned", (moves) => {
    const budget = new Budget({});
    const query = queryOf(forms[0].grid, optionsFor(forms[0], moves));
    const nothingKnown = { best: ANY_VALUE, candidates: [endsBand(query)] };
    const band = divideAndConquer(query, nothingKnown, budget);
    const cells = forms[0].grid.values.length;
    expect(budget.spent).toBeLessThan(cells * Math.log2(cells));
    for (const form of forms) {
      expect(bandWithin(24, form, moves)).toEqual({ status: "found", ...band });
    }
  });
});

// Walking these takes about side / 4 passes, so only a large one shows that the walk is cut short.
test.each(["spiral", "fenced spiral"])("cuts a walk short on a large %s", (name) => {
  for (const form of formsOf(SHAPES[name](200, randomFrom(1)))) {
    for (const moves of ["plain", "open-corners", "diagonal and maxStep"]) {
      expect(bandWithin(name === "spiral" ? 6 : 12, form, moves).status).toBe("found");
    }
  }
});

test.each([1, 2, 3, 4, 5])("settles one long corridor with no sorting, from seed %i", (seed) => {
  const shape = SHAPES["spiral, 50% noise"](315, randomFrom(seed));
  const budget = new Budget({});
  const query = queryOf(shape.grid, optionsFor(shape, "plain"));
  const probe = outlineProbe(query, budget);
  const bounds = branchAndBound(endsBand(query), probe, allowanceFor(query.moves, budget));
  const corridor = shape.grid.values.filter((value) => value < 1).sort();
  expect(bounds).toEqual({ best: { low: corridor[0], high: corridor.at(-1) }, candidates: [] });
});

test.each([
  ["shuffled gauntlet", 12],
  ["dense gauntlet", 16],
  ["noisy maze", 8],
  ["noisy spiral", 8],
  ["strip", 12],
  ["ladder", 20],
])("stops testing bands on a large %s, where tests lead nowhere", (name, passes) => {
  expect(bandWithin(passes, SHAPES[name](300, randomFrom(1)), "plain").status).toBe("found");
});

test.each(Object.keys(MOVES))("visits only a part of some hills, with %s moves", (moves) => {
  const side = 600;
  const heightAt = (row, col) => 50 * Math.sin(row / 23 + Math.sin(col / 41)) * Math.cos(col / 31);
  const values = Float32Array.from({ length: side ** 2 }, (_, cell) =>
    heightAt(Math.floor(cell / side), cell % side),
  );
  const [from, to] = [
    { row: 100, col: 90 },
    { row: 330, col: 310 },
  ];
  const hills = { grid: { rows: side, cols: side, values }, from, to, maxStep: 1.5 };
  expect(bandWithin(0.5, hills, moves).status).toBe("found");
});
