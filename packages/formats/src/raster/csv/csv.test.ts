import { expect, test } from "vitest";
import { read, refusal, rowsOf, spelt } from "../../../test/files";

const GRID = [
  [5, 7.5, 1200],
  [3, 9, 4],
];

test.each([
  ["bare", "5,7.5,1200\n3,9,4\n", []],
  ["from Excel on Windows", '\ufeff5,7.5,"1,200"\r\n3,9,4\r\n', []],
  ["with semicolons and decimal commas", "5;7,5;1.200\n3;9;4\n", []],
  ["with tabs and decimal commas", "5\t7,5\t1200\n3\t9\t4\n", []],
  ["with a sep= line", "sep=|\n5|7.5|1200\n3|9|4\n", []],
  ["with spaces and quotes", '"5", "7.5", 1200\n\n3 , 9, 4', []],
  ["from numpy", "5.0e+00 7.5e+00 1.2e+03\n3.0e+00 9.0e+00 4.0e+00\n", []],
  ["with a header", "A,B,C\n5,7.5,1200\n3,9,4\n", ["line 1 as a header"]],
  ["from R's write.csv", '"","V1","V2","V3"\n"1",5,7.5,1200\n"2",3,9,4\n', ["header", "row names"]],
  ["from R's write.table", '"V1" "V2" "V3"\n"1" 5 7.5 1200\n"2" 3 9 4\n', ["header", "row names"]],
  ["from pandas", ",0,1,2\n0,5,7.5,1200\n1,3,9,4\n", ["header", "row names"]],
  ["with names alone", "north,5,7.5,1200\nsouth,3,9,4\n", ["row names"]],
  [
    "with a title",
    "Survey of the ridge, 2024\n\nA,B,C\n5,7.5,1200\n3,9,4\n",
    ["line 1 as a title", "line 3 as a header"],
  ],
  [
    "placed away from the corner",
    "Heights,,,,\n,,,,\n,5,7.5,1200,\n,3,9,4,\n,,,,\n",
    ["title", "empty rows", "empty columns"],
  ],
  ["with trailing commas", "5,7.5,1200,\n3,9,4,\n", ["empty columns"]],
])("reads a table %s, and says what it dropped", async (_, text, notes) => {
  const raster = await read("a.csv", text);
  expect(rowsOf(raster)).toEqual(GRID);
  expect(raster.notes.map(spelt)).toEqual(notes.map((note) => expect.stringContaining(note)));
});

test.each([
  [
    "1,2,3\n4,5,6\n7,8,9",
    [
      [1, 2, 3],
      [4, 5, 6],
      [7, 8, 9],
    ],
  ],
  [
    "NA,2\n,NaN\n3,",
    [
      [NaN, 2],
      [NaN, NaN],
      [3, NaN],
    ],
  ],
  [
    ",,\n,8,\n7,2,5",
    [
      [NaN, NaN, NaN],
      [NaN, 8, NaN],
      [7, 2, 5],
    ],
  ],
  [
    "V1,V2\n1,5\n2,6\n3,7",
    [
      [1, 5],
      [2, 6],
      [3, 7],
    ],
  ],
  [
    "1,5;2,5\n3,5;4,5",
    [
      [1.5, 2.5],
      [3.5, 4.5],
    ],
  ],
  ["height\n4\n2", [[4], [2]]],
])("keeps every cell of %j", async (text, rows) => {
  expect(rowsOf(await read("a.csv", text))).toEqual(rows);
});

test.each([
  [
    "0,1,2\n5,6,7",
    {
      header: [[5, 6, 7]],
      "no-header": [
        [0, 1, 2],
        [5, 6, 7],
      ],
    },
  ],
  [
    "0,9\n1,8\n2,7",
    {
      names: [[9], [8], [7]],
      "no-names": [
        [0, 9],
        [1, 8],
        [2, 7],
      ],
    },
  ],
  ['"1,234",5', { "decimal-point": [[1234, 5]], "decimal-comma": [[1.234, 5]] }],
  [
    "4,2\n,\n3,4",
    {
      "keep-empty": [
        [4, 2],
        [NaN, NaN],
        [3, 4],
      ],
      "skip-empty": [
        [4, 2],
        [3, 4],
      ],
    },
  ],
])("names the settings that settle %j", async (text, readings) => {
  const flags = Object.keys(readings).map((setting) => `csv:${setting}`);
  expect(await refusal(read("a.csv", text))).toContain(`format: ${flags.join(" or ")}`);
  for (const [setting, rows] of Object.entries(readings)) {
    expect(rowsOf(await read("a.csv", text, { format: `csv:${setting}` }))).toEqual(rows);
  }
});

test.each([
  ["5,x,7\n1,2,3", 'line 1, column 2: expected a number, found "x"'],
  ["x,6,7\n1,2,3\n9,2,3", "line 1 could be column labels or data"],
  ["5,6,7\n\n1,2", "line 3: expected 3 cells, found 2"],
  ["5,6\n1,2,3\n4,5,6", "expected 2 cells, found 3"],
  ['5,"6\n1,2', "line 1: a quote is not closed"],
  ["a,b\nc,d", "expected rows of numbers"],
  ["1.5;2,5\n", 'expected a number, found "2,5"'],
])("refuses %j", async (text, message) => {
  await expect(read("a.csv", text)).rejects.toThrow(message);
});
