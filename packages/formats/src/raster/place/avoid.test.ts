import { trailPath } from "@gridwave/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOf, refusal } from "../../../test/files";
import { avoiding } from "../index";

const SIDE = 6;
/** The cell in row r and column c is centred on longitude `lon` + c and latitude `lat` − r, in cells. */
const level = (size = 1, [lon, lat] = [0, 0]) => ({
  grid: { rows: SIDE, cols: SIDE, values: new Int16Array(SIDE * SIDE).fill(100) },
  georeference: {
    x0: lon - size / 2,
    y0: lat + size / 2,
    xPerCol: size,
    yPerRow: -size,
    crs: "EPSG:4326",
  },
});
const line = (...coordinates) => ({ type: "LineString", coordinates });
const avoid = (json, raster = level()) => avoiding(raster, bytesOf(JSON.stringify(json)));
const closedIn = ({ grid }) => [...grid.values.keys()].filter((cell) => !grid.values[cell]);

const sideOf = (a, b, c) =>
  Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
/** Whether two segments share a point. It is exact on quarters. */
const meet = (a, b, c, d) =>
  sideOf(a, b, c) * sideOf(a, b, d) <= 0 &&
  sideOf(c, d, a) * sideOf(c, d, b) <= 0 &&
  [0, 1].every(
    (axis) =>
      Math.min(a[axis], b[axis]) <= Math.max(c[axis], d[axis]) &&
      Math.min(c[axis], d[axis]) <= Math.max(a[axis], b[axis]),
  );
const cellAt = (cell) => ({ row: Math.floor(cell / SIDE), col: cell % SIDE });
const centreOf = ({ row, col }) => [col, row];

// Halves lie on cells' sides and corners, and some points are off the grid.
const along = fc.oneof(
  fc.integer({ min: -2, max: 2 * SIDE }).map((halves) => halves / 2),
  fc.integer({ min: -4, max: 4 * SIDE }).map((quarters) => quarters / 4),
);
const fences = fc.array(fc.tuple(along, along), { minLength: 2, maxLength: 4 });
const edgesOf = (fence) => fence.slice(1).map((to, at) => [fence[at], to]);
const SECOND = 1 / 3600;
const fenced = (fence) =>
  avoid(
    line(...fence.map(([col, row]) => [127 + col * SECOND, 37 - row * SECOND])),
    level(SECOND, [127, 37]),
  );

test("a line closes the cells that it touches, and no others", async () => {
  const property = fc.asyncProperty(fences, async (fence) => {
    const touched = [...Array(SIDE * SIDE).keys()].filter((cell) => {
      const [x, y] = centreOf(cellAt(cell));
      const corners = [-1, -1, 1, 1, -1].map((east, at) => [
        x + east / 2,
        y + ((at % 4) % 3 ? 0.5 : -0.5),
      ]);
      return (
        fence.some(([col, row]) => Math.max(Math.abs(col - x), Math.abs(row - y)) <= 0.5) ||
        edgesOf(fence).some((edge) => edgesOf(corners).some((side) => meet(...edge, ...side)))
      );
    });
    expect(closedIn(await fenced(fence))).toEqual(touched);
  });
  await fc.assert(property, { numRuns: 300 });
});

test("no move of a trail meets a line", async () => {
  const cells = fc.nat(SIDE * SIDE - 1).map(cellAt);
  let found = 0;
  const trips = fc.array(fc.tuple(cells, cells), { minLength: 5, maxLength: 5 });
  const property = fc.asyncProperty(fences, trips, async (fence, ends) => {
    const { grid } = await fenced(fence);
    for (const [from, to] of ends) {
      const trail = trailPath(grid, { from, to, cellSize: 30 });
      if (trail.status !== "found") continue;
      found++;
      const moves = edgesOf(trail.path.map(centreOf));
      expect(moves.filter((move) => edgesOf(fence).some((edge) => meet(...edge, ...move)))).toEqual(
        [],
      );
    }
  });
  await fc.assert(property, { numRuns: 100 });
  expect(found).toBeGreaterThan(50);
});

test("the parts of a MultiLineString are not joined, and a loop is not filled", async () => {
  const coordinates = [line([0, 0], [2, 0], [2, -2], [0, -2], [0, 0]), line([5, -5], [5, -4])].map(
    (part) => part.coordinates,
  );
  const avoided = await avoid({ type: "MultiLineString", coordinates });
  expect(closedIn(avoided)).toEqual([0, 1, 2, 6, 8, 12, 13, 14, 29, 35]);
  expect(avoided.areaAt({ row: 5, col: 5 })).toBe("the line");
});

test("a line that misses a window is no error, unless it is swapped", async () => {
  const whole = level(0.01, [43.2, 43.4]);
  const window = { ...whole, middle: { row: 20, col: 20 } };
  const [inside, mirrored] = [
    line([43.21, 43.39], [43.22, 43.38]),
    line([43.39, 43.21], [43.38, 43.22]),
  ];
  const both = { type: "GeometryCollection", geometries: [inside, mirrored] };
  expect(closedIn(await avoid(both, window))).toEqual(closedIn(await avoid(inside, window)));
  expect((await avoid(line([43, 43.3], [44, 43.3]), window)).isUntouched).toBe(true);
  expect(await refusal(avoid(both, whole))).toContain("its axes look swapped");
  expect(await refusal(avoid(mirrored, window))).toContain("its axes look swapped");
});
