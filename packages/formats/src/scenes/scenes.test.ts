import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { PROBLEM_NAMES, problems } from "../problems";
import format1 from "./format-1.json";
import format2 from "./format-2.json";
import {
  conversions,
  isSnapshot,
  linkFragment,
  parseSnapshot,
  printSnapshot,
  readFragment,
} from "./index";

const sampleOf = (problem) => ({
  problem,
  scene: conversions[problem].sceneOf(problems[problem].parse(problems[problem].sample)),
});

const corner = { row: 0, col: 0 };
const grid = (...values) => ({ rows: 1, cols: values.length, values: Float64Array.from(values) });

// What format 1 wrote. These must open as they are for good.
test.each([
  [
    '{"gridwave":1,"problem":"min-range","preset":"hills","step":3,"window":{"low":0,"high":2},"scene":{"grid":[[0.1,null]],"from":{"row":0,"col":0},"to":{"row":0,"col":0},"diagonal":"always","maxStep":5,"slack":1,"float32":true}}',
    {
      problem: "min-range",
      preset: "hills",
      step: 3,
      window: { low: 0, high: 2 },
      scene: {
        grid: { rows: 1, cols: 2, values: Float32Array.of(0.1, NaN) },
        from: corner,
        to: corner,
        diagonal: "always",
        maxStep: 5,
        slack: 1,
      },
    },
  ],
  [
    '{"gridwave":1,"problem":"wall-break","scene":{"grid":[[0,1]],"from":{"row":0,"col":0},"to":{"row":0,"col":0},"diagonal":"never","maxBreaks":4}}',
    {
      problem: "wall-break",
      scene: { grid: grid(0, 1), from: corner, to: corner, diagonal: "never", maxBreaks: 4 },
    },
  ],
  [
    '{"gridwave":1,"problem":"knight","scene":{"grid":[[0,1]],"from":{"row":0,"col":0},"to":{"row":0,"col":0}}}',
    {
      problem: "knight",
      scene: { grid: { rows: 1, cols: 2, values: Uint8Array.of(0, 1) }, from: corner, to: corner },
    },
  ],
  [
    '{"gridwave":1,"problem":"depths","scene":{"vertexCount":3,"edges":[[2,0]],"from":2,"directed":true}}',
    {
      problem: "depths",
      scene: { vertexCount: 3, edges: Int32Array.of(2, 0), from: 2, directed: true },
    },
  ],
])("opens a file and a link of format 1 (%#)", async (text, snapshot) => {
  expect(parseSnapshot(text)).toEqual(snapshot);
  expect(await readFragment(`v1.${deflateSync(text).toString("base64url")}`)).toEqual(snapshot);
  expect(printSnapshot(snapshot)).toBe(text);
});

// The releases that brought in each format wrote these.
test.each(Object.entries({ ...format1, ...format2 }))(
  "opens the released %s whole",
  async (_, { file, link }) => {
    expect(JSON.parse(printSnapshot(parseSnapshot(file)))).toEqual(JSON.parse(file));
    expect(await readFragment(link)).toEqual(parseSnapshot(file));
  },
);

test("a scene with a place on Earth keeps it, in format 2", async () => {
  const { problem, scene } = sampleOf("min-range");
  const georeference = { x0: 127, y0: 38, xPerCol: 0.1, yPerRow: -0.1, crs: "EPSG:4326" };
  const snapshot = { problem, scene: { ...scene, georeference } };
  const link = await linkFragment(snapshot);
  expect(link).toMatch(/^v2\./);
  expect((await readFragment(link)).scene.georeference).toEqual(georeference);
});

test.each([
  ["path", { diagonal: "always" }],
  ["trail", { cellSize: 12.5, minimize: "peak", maxGrade: 8, moves: 8 }],
  [
    "trail",
    { minimize: "time", moves: 16, georeference: { x0: 0, y0: 0, xPerCol: 5, yPerRow: -5 } },
  ],
])("a %s scene comes back whole from its link", async (problem, options) => {
  const snapshot = {
    problem,
    scene: { grid: grid(1, -1, 2.5), from: corner, to: corner, ...options },
  };
  const link = await linkFragment(snapshot);
  expect(link).toMatch(/^v2\./);
  expect(await readFragment(link)).toEqual(snapshot);
});

test.each([
  [{ maxSlope: 60 }, 3],
  [{ maxSlope: Infinity }, 3],
  [{ crossWater: true }, 3],
  [{ heightUnit: "ft" }, 3],
  [{ heightUnit: "metre" }, 2],
])("a trail with %o comes back whole from format %d", async (options, version) => {
  const { scene } = parseSnapshot(format2["trail-in-feet"].file);
  const snapshot = { problem: "trail", scene: { ...scene, ...options } };
  const link = await linkFragment(snapshot);
  expect(link.slice(0, 3)).toBe(`v${version}.`);
  expect(await readFragment(link)).toEqual(snapshot);
});

test.each([
  [{ hex: "even-q", turnCost: 0.5 }],
  [{ size: 2 }],
  [{ diagonal: "one-corner" }],
  [{ straighten: true }],
])("a path with %o comes back whole from format 3", async (options) => {
  const scene = { grid: grid(1, 2), from: corner, to: corner, diagonal: "never", ...options };
  const link = await linkFragment({ problem: "path", scene });
  expect(link.slice(0, 3)).toBe("v3.");
  expect((await readFragment(link)).scene).toEqual(scene);
});

const trailWith = (options) => {
  const scene = { grid: [[1, 2]], cellSize: 30, ...options };
  return parseSnapshot(JSON.stringify({ gridwave: 3, problem: "trail", scene }));
};

test.each([{ via: [corner] }, { turnCost: 0 }, { turnCost: 2 }, { reach: true }])(
  "a trail with %o comes back whole from format 3",
  async (options) => {
    const link = await linkFragment(trailWith(options));
    expect(link.slice(0, 3)).toBe("v3.");
    expect((await readFragment(link)).scene).toMatchObject(options);
  },
);

test("a trail that spells out the defaults is still saved in format 2", () => {
  const opened = trailWith({ via: [], turnCost: 0.25, reach: false });
  expect(printSnapshot(opened)).toMatch(/^{"gridwave":2,.*"moves":16}}$/);
});

test.each([{ via: [{ row: 5, col: 0 }] }, { via: corner }, { turnCost: -1 }, { reach: 60 }])(
  "a trail with %o is refused by that name",
  (options) => expect(() => trailWith(options)).toThrow(Object.keys(options)[0]),
);

test("a path that spells out the defaults is still saved in format 2", () => {
  const scene = { grid: [[1]], size: 1, turnCost: 0, straighten: false };
  const opened = parseSnapshot(JSON.stringify({ gridwave: 3, problem: "path", scene }));
  expect(printSnapshot(opened)).toMatch(/^{"gridwave":2,.*"diagonal":"never"}}$/);
});

test.each(PROBLEM_NAMES)(
  "a link to %s survives the full stop that ends a sentence",
  async (name) => {
    const opened = await readFragment(`${await linkFragment(sampleOf(name))}.`);
    expect(printSnapshot(opened)).toBe(printSnapshot(sampleOf(name)));
  },
);

test("a link with any one letter changed or its end lost is refused, or means the same", async () => {
  const snapshot = sampleOf("min-range");
  const link = await linkFragment(snapshot);
  for (let at = 3; at < link.length; at++) {
    await expect(readFragment(link.slice(0, at))).rejects.toThrow("cut short or damaged");
    const changed = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
    expect([snapshot, "the link is cut short or damaged"]).toContainEqual(
      await readFragment(changed).catch((error) => error.message),
    );
  }
});

test("refuses a link that is too long or from a later format", async () => {
  await expect(readFragment(`v1.${"A".repeat(40_000)}`)).rejects.toThrow("past the limit of 32000");
  await expect(readFragment("v4.AAAA")).rejects.toThrow("saved in format 4");
});

test("makes no link for a scene that would not fit in one", async () => {
  const values = Array.from({ length: 5000 }, (_, at) => Math.sin(at));
  const scene = conversions["min-range"].sceneOf({ grid: grid(...values) });
  expect(await linkFragment({ problem: "min-range", scene })).toBeUndefined();
});

test.each([
  [{ problem: "chess" }, "problem: expected one of"],
  [{ step: -1 }, "step: expected a whole number"],
  [{ window: { low: 2, high: 1 } }, "window: expected"],
  [{ scene: { grid: [[1]], to: { row: 5, col: 0 } } }, "outside the grid"],
  [{ scene: { grid: [[1]], diagonal: "sideways" } }, "diagonal: expected"],
  [{ scene: { grid: [[1]], georeference: { x0: "east" } } }, "georeference.x0: expected"],
  [{ problem: "trail", scene: { grid: [[1]], maxSlope: "steep" } }, "maxSlope: expected"],
  [{ problem: "trail", scene: { grid: [[1]], crossWater: "no" } }, "crossWater: expected"],
  ...[
    [{ hex: "odd-r", diagonal: "always" }, "diagonal cannot be used with hex"],
    [{ hex: "odd-r", size: 2 }, "size cannot be used with hex"],
    [{ hex: "odd-r", straighten: true }, "straighten cannot be used with hex"],
    [{ size: 2, straighten: true }, "straighten cannot be used with size"],
    [{ straighten: 1 }, "straighten: expected"],
    [{ turnCost: -1 }, "turnCost: expected"],
  ].map(([moves, message]) => [{ problem: "path", scene: { grid: [[1]], ...moves } }, message]),
  [{ problem: "depths", scene: { vertexCount: 2 ** 20 + 1, edges: [] } }, "past the limit"],
])("names what is wrong with %j", (change, message) => {
  const file = { ...JSON.parse(printSnapshot(sampleOf("min-range"))), ...change };
  expect(() => parseSnapshot(JSON.stringify(file))).toThrow(message);
});

test.each([
  ['\ufeff {\r\n "problem": "knight",\r\n "gridwave" : 1 }', true],
  ['{"width": 1, "height": 1, "values": [1], "maker": "gridwave"}', false],
  ["[[1, 2]]", false],
])("tells a scene from a grid, whatever the order of its fields (%#)", (text, isScene) => {
  expect(isSnapshot(new TextEncoder().encode(text))).toBe(isScene);
});
