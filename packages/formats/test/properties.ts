import { GridwaveError } from "@gridwave/core";
import fc from "fast-check";
import { expect } from "vitest";
import { PROBLEM_NAMES, problems } from "../src/problems";
import {
  conversions,
  linkFragment,
  parseSnapshot,
  printSnapshot,
  readFragment,
} from "../src/scenes";
import { bytesOf, ESRI, geoTiff, MAP, png, read, rowsOf, sample as sampleFile } from "./files";

const side = fc.integer({ min: 1, max: 5 });
const gridOf = (value, Values) =>
  fc
    .tuple(side, side)
    .chain(([rows, cols]) =>
      fc
        .array(value, { minLength: rows * cols, maxLength: rows * cols })
        .map((values) => ({ rows, cols, values: Values(values) })),
    );
const height = fc
  .oneof(
    fc.integer(),
    fc.double({ min: -1e300, max: 1e300 }),
    fc.integer().map((cents) => cents / 100),
  )
  .map((value) => value + 0);
const heights = gridOf(height, (values) => Float64Array.from(values));
const walls = gridOf(fc.constantFrom(0, 0, 1, 1, NaN), (values) =>
  (values.includes(NaN) ? Float32Array : Uint8Array).from(values),
);

const QUESTIONS = {
  "min-range": fc.record({ grid: heights }),
  "wall-break": fc.record({ grid: walls, maxBreaks: fc.nat() }, { requiredKeys: ["grid"] }),
  knight: fc.array(
    fc.integer({ min: 1, max: 400 }).chain((rows) => {
      const square = fc.record({ row: fc.nat(rows - 1), col: fc.nat(rows - 1) });
      return fc.record({
        rows: fc.constant(rows),
        cols: fc.constant(rows),
        from: square,
        to: square,
      });
    }),
    { minLength: 1 },
  ),
  depths: fc.integer({ min: 1, max: 50 }).chain((count) => {
    const vertex = fc.nat(count - 1);
    const edges = fc.array(fc.tuple(vertex, vertex)).map((pairs) => Int32Array.from(pairs.flat()));
    return fc.record({ vertexCount: fc.constant(count), edges, from: vertex });
  }),
};

const joined = (rows, mark) => rows.map((row) => row.join(mark)).join("\n");
const PRINTERS = {
  "a.csv": (rows) =>
    `,${rows[0].map((_, col) => `V${col}`)}\n${joined(
      rows.map((row, at) => [at, ...row]),
      ",",
    )}`,
  "a.json": (rows) => JSON.stringify(rows),
  "a.asc": (rows) => `ncols ${rows[0].length}\nnrows ${rows.length}\n${joined(rows, " ")}`,
};

const asTheyAre = (name) => ({
  noData: "none",
  format: name === "a.csv" ? "csv:no-totals,no-points" : undefined,
});

const FILES = [
  ["a.csv", 'Title\n"",A,B\n"1",1.5,NA\n"2","1,200",4\n'],
  ["a.csv", "id,lat (deg),lon (deg),depth_ft\n1,5,7,1\n2,5,8,2\n3,6,7,-9999\n"],
  ["a.tif", sampleFile("bigendian-nbits-a.tif")],
  ["a.tsv", "1,5\t2\n\t4\n"],
  ["a.json", '{"width": 2, "height": 1, "values": [1, null]}'],
  ["a.json", "[[1, 2], [3, 4e2]]"],
  ["a.asc", ESRI],
  ["a.map", MAP, "wall-break"],
  ["N37E127.hgt", new Uint8Array(8)],
  ["a.png", png(2, 2, Uint16Array.of(1, 2, 3, 4), { depth: 16 })],
  [
    "a.png",
    png(2, 1, Uint8Array.of(0, 1), {
      palette: [
        [255, 255, 255],
        [0, 0, 0],
      ],
    }),
    "wall-break",
  ],
  ["a.tif", geoTiff()],
];

const SNIPPETS = [
  "",
  "\n",
  "\r",
  " ",
  ",",
  ";",
  '"',
  "-",
  ".",
  "0",
  "9999",
  "99999999999",
  "1e999",
  "NaN",
  "[",
  "{",
  "null",
  "\ufeff",
  "한",
  "😀",
];

/** The bytes with a few spans replaced, and perhaps cut short. */
const damaged = (original) => {
  const place = fc.nat(original.length);
  const patch = fc.oneof(
    fc.constantFrom(...SNIPPETS).map(bytesOf),
    fc.uint8Array({ maxLength: 3 }),
  );
  const edit = fc.tuple(place, fc.option(fc.nat(4), { freq: 2 }), patch);
  return fc
    .tuple(fc.array(edit, { minLength: 1, maxLength: 5 }), fc.option(place, { freq: 2 }))
    .map(([edits, end]) => {
      const bytes = [...original];
      for (const [at, count, added] of edits) bytes.splice(at, count ?? added.length, ...added);
      return Uint8Array.from(bytes.slice(0, end === null || end % 4 ? undefined : end));
    });
};

/** Holds when the work gives a result or our own error. */
async function survives(work) {
  try {
    return (await work()) !== undefined;
  } catch (error) {
    if (error instanceof GridwaveError) return true;
    throw error;
  }
}

export const PROPERTIES = [
  ...PROBLEM_NAMES.flatMap((name) => {
    const { parse, print, solve, sample } = problems[name];
    const texts = damaged(bytesOf(sample)).map((bytes) => new TextDecoder().decode(bytes));
    return [
      [
        `${name}: parsing undoes printing`,
        QUESTIONS[name],
        async (question) => expect(parse(print(question))).toEqual(question),
      ],
      [
        `${name}: damage gives a result or our error`,
        texts,
        (text) => survives(() => solve(parse(text), { maxWork: 1e5 })),
      ],
    ];
  }),
  ...PROBLEM_NAMES.flatMap((problem) => {
    const snapshotOf = (question) => ({ problem, scene: conversions[problem].sceneOf(question) });
    const { parse, sample } = problems[problem];
    const file = printSnapshot({
      ...snapshotOf(parse(sample)),
      step: 2,
      window: { low: 0, high: 1 },
    });
    return [
      [
        `${problem} link: reading undoes writing`,
        QUESTIONS[problem].filter((question) => !(question[0]?.rows > 20)).map(snapshotOf),
        async (snapshot) =>
          printSnapshot(await readFragment(await linkFragment(snapshot))) ===
          printSnapshot(snapshot),
      ],
      [
        `${problem} scene: damage gives a result or our error`,
        damaged(bytesOf(file)),
        (bytes) => survives(() => parseSnapshot(new TextDecoder().decode(bytes))),
      ],
    ];
  }),
  [
    "depths: the bulk reader and the line reader agree, on errors too",
    damaged(bytesOf("1 4\r\n1 2\n12 3\n2 4\n3 4\n")),
    async (bytes) => {
      // A space after the header keeps the bulk reader out.
      const [bulk, byLine] = ["", " "].map((space) => {
        const text = `12 5 1${space}\n${new TextDecoder().decode(bytes)}`;
        try {
          return problems.depths.parse(text);
        } catch (error) {
          return error.message;
        }
      });
      expect(bulk).toEqual(byLine);
    },
  ],
  ...Object.entries(PRINTERS).map(([name, print]) => [
    `${name}: parsing undoes printing`,
    heights,
    async (grid) =>
      expect((await read(name, print(rowsOf({ grid })), asTheyAre(name))).grid).toEqual(grid),
  ]),
  [
    "a.map: parsing undoes printing",
    gridOf(fc.nat(1), (values) => Uint8Array.from(values)),
    async (grid) => {
      const letters = joined(
        rowsOf({ grid }).map((row) => row.map((wall) => ".@"[wall])),
        "",
      );
      expect(
        (
          await read("a.map", `height ${grid.rows}\nwidth ${grid.cols}\nmap\n${letters}`, {
            problem: "wall-break",
          })
        ).grid,
      ).toEqual(grid);
    },
  ],
  ...FILES.map(([name, content, problem = "min-range"]) => [
    `${name}: damage gives a result or our error`,
    damaged(bytesOf(content)),
    (bytes) =>
      survives(async () =>
        problems[problem].solve(
          { grid: (await read(name, bytes, { problem })).grid },
          { maxWork: 1e5 },
        ),
      ),
  ]),
];
