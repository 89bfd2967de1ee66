import { gridFrom } from "@gridwave/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Upload } from "./upload";

const LIMITS = { cells: 100_000, containers: 100_000, values: 200_000 };

function read(text, chunk = 5000) {
  const bytes = new TextEncoder().encode(text);
  const upload = new Upload(bytes.length, LIMITS);
  for (let at = 0; at < bytes.length; at += chunk) upload.write(bytes.subarray(at, at + chunk));
  const body = upload.json();
  return { ...body, grid: upload.grid(body.grid), rowsParsed: body.grid.length };
}

const VALUES = [0, -1.5, null, 1e21, 0.1 + 0.2, 7, -3e-7];
const rowsOf = (rows, cols) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => VALUES[(3 * row + col) % VALUES.length]),
  );
const bytesOf = ({ values }) => Buffer.from(values.slice().buffer);

test("gives the grid that parsing the whole gives, however it is laid out and split", () => {
  const shape = fc.constantFrom([1, 30_000], [30_000, 1], [7500, 4], [170, 171], [3, 3]);
  const indent = fc.constantFrom(undefined, 1, "\t");
  fc.assert(
    fc.property(shape, indent, fc.integer({ min: 100, max: 99_999 }), (size, space, chunk) => {
      const body = { from: { row: 0, col: 0 }, grid: rowsOf(...size), slack: 1 };
      const { grid, from, slack } = read(`\ufeff${JSON.stringify(body, null, space)}`, chunk);
      expect([grid.rows, grid.cols, from, slack]).toEqual([...size, body.from, 1]);
      expect(bytesOf(grid).equals(bytesOf(gridFrom(body.grid)))).toBe(true);
    }),
    { numRuns: 15 },
  );
});

const BIG = JSON.stringify({ grid: rowsOf(20_000, 4) });

test("leaves only the last rows of a big grid to be parsed", () => {
  const late = BIG.replace("{", `{"note":"${"é".repeat(99_000)}",`);
  for (const text of [BIG, late, BIG.replace("grid", "gri\\u0064")]) {
    const { rowsParsed, grid } = read(text);
    expect([rowsParsed < 3000, grid.rows]).toEqual([true, 20_000]);
  }
});

test.each([
  [[1, 2, 3], "grid[9000]: expected 4 numbers, found 3"],
  [[1, 2, 3, 4, 5], "grid[9000]: expected 4 numbers, found 5"],
  [[1, "2", 3, 4], 'grid[9000][1]: expected a number or null, found "2"'],
  [[1, 2, [3], 4], "grid[9000][2]: expected a number or null, found an array"],
  [5, "grid[9000]: expected an array of numbers, found 5"],
])("names the row %j in the middle of a big grid", (row, message) => {
  const grid = rowsOf(20_000, 4).with(9000, row);
  expect(() => read(JSON.stringify({ grid }))).toThrow(message);
});

test.each([",,", "0 ", "[", "],", "01,", "-,"])(
  "finds a stray %j where JSON.parse does",
  (slip) => {
    const at = BIG.indexOf(",7,", 200_000) + 1;
    const text = BIG.slice(0, at) + slip + BIG.slice(at);
    let cause = "";
    try {
      JSON.parse(text);
    } catch (error) {
      cause = /position \d+/.exec(error.message)?.[0] ?? "not valid JSON";
    }
    expect(cause).not.toBe("");
    expect(() => read(text)).toThrow(cause);
  },
);

test("refuses a big grid that is past a limit or given twice", () => {
  const post = (rows, cols) => () => read(JSON.stringify({ grid: rowsOf(rows, cols) }));
  expect(post(1000, 101)).toThrow("grid: 101000 cells is past the limit");
  expect(post(100_000, 1)).toThrow("100002 arrays and objects is past the limit");
  expect(post(1, 200_002)).toThrow("200001 values is past the limit");
  expect(() => read(BIG.replace(/}$/, ',"grid":[[1,2,3,4]]}'))).toThrow("expected one grid");
});
