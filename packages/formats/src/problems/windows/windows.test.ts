import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scaleOf } from "../../raster";
import { allOf, cellsIn, cropped } from "../../raster/window";
import { planReach, planTrail, trailFile } from ".";

const SIDE = 160;
const CELLS = SIDE * SIDE;
const at = (row, col) => ({ row, col });
const gridOf = (valueAt) => ({
  rows: SIDE,
  cols: SIDE,
  values: new Float64Array(CELLS).map((_, cell) => valueAt(Math.floor(cell / SIDE), cell % SIDE)),
});
const rough = (row, col) => 5 * Math.sin(row / 3) + 7 * Math.cos(col / 4 + row / 9) + col / 97;

/** Cells of about 50 m, far enough north that each row is narrower than the next. */
const PLACE = { x0: 20, y0: 70, xPerCol: 0.0013, yPerRow: -0.00045, crs: "EPSG:4326" };
const WHOLE = { small: Infinity, most: Infinity, margin: 1 };
const WINDOWS = { small: 0, most: Infinity, margin: 1 };
const TOO_LARGE = { ...WINDOWS, most: CELLS / 2 };

async function landscapeOf(heightAt, sizes, { frictionAt, ...more } = {}) {
  const reads = [];
  const datasetOf = (grid) => ({
    grid: { rows: SIDE, cols: SIDE },
    georeference: PLACE,
    read: async (window) => reads.push(window) && cropped(grid, window),
  });
  const heights = datasetOf(gridOf(heightAt));
  const friction = frictionAt && datasetOf(gridOf(frictionAt));
  const scale = await scaleOf(heights);
  const bounds = allOf(heights.grid);
  const rules = { bounds, boundsName: "a box", isWaterClosed: true, sizes };
  return { heights, friction, scale, reads, ...rules, ...more };
}

/** Plans by windows, and requires what the whole map gives. */
async function planned(heightAt, trip, more, plan = planTrail) {
  const landscape = await landscapeOf(heightAt, WINDOWS, more);
  const part = await plan(landscape, trip);
  const whole = await plan(await landscapeOf(heightAt, WHOLE, more), trip);
  expect([part.answer, part.why]).toEqual([whole.answer, whole.why]);
  return { ...part, first: landscape.reads[0], share: cellsIn(part.land.window) / CELLS };
}

const ACROSS = { stops: [at(80, 74), at(80, 86)] };
const topOf = ({ path }) => Math.min(...path.map(({ row }) => row));
const wall = (height) => (row, col) => (col === 80 && row > 45 ? height : rough(row, col));

describe("a trail found by windows is the whole map's", () => {
  test("and reads little where the way is direct", async () => {
    expect((await planned(rough, ACROSS)).share).toBeLessThan(0.1);
  });

  test.each([
    ["has no way", wall(NaN), {}, {}],
    ["has only a slow way", wall(300), { maxSlope: Infinity }, {}],
    ["has only a steep way", wall(40), { minimize: "length", maxGrade: 20 }, {}],
    ["has no way for the second stage", wall(NaN), { stops: [at(84, 70), ...ACROSS.stops] }, {}],
    [
      "does not show a fast road",
      rough,
      {},
      { frictionAt: (row, col) => (row < 46 ? 0.001 : col === 74 || col === 86 ? 1 : 9) },
    ],
  ])("where the first window %s", async (_, heightAt, trip, more) => {
    const { answer, first } = await planned(heightAt, { ...ACROSS, ...trip }, more);
    expect(topOf(answer)).toBeLessThan(first.top);
  });

  test("where the window cuts a lake down to less than 1 km²", async () => {
    const lake = (row, col) => (col >= 79 && col <= 82 && row >= 76 ? 0 : rough(row, col));
    const bay = (row, col) => (row > 130 ? 0 : lake(row, col));
    expect(topOf((await planned(bay, ACROSS)).answer)).toBeLessThan(76);
    expect(topOf((await planned(lake, ACROSS)).answer)).toBeGreaterThan(76);
  });

  test("with the least grade of a pass that is far off", async () => {
    const ridge = (row, col) => rough(row, col) / 9 + (col === 80 ? (row < 9 ? 9 : 30) : 0);
    const { answer } = await planned(ridge, { ...ACROSS, maxGrade: 5 });
    expect(answer.leastGrade).toBeLessThan(25);
  });

  test("on any ground", async () => {
    const cell = fc.record({ row: fc.integer({ min: 55, max: 85 }), col: fc.nat(30) });
    const trips = fc.record({
      stops: fc.array(cell, { minLength: 2, maxLength: 3 }),
      minimize: fc.constantFrom("time", "length", "peak"),
      maxGrade: fc.constantFrom(undefined, 6, 15),
      maxSlope: fc.constantFrom(undefined, 12),
      turnCost: fc.constantFrom(undefined, 0, 5),
    });
    const figures = ({ answer: { minutes, length, path, stages, ...rest } }, { minimize }) =>
      path ? (minimize === "length" ? length : minutes).toFixed(6) : rest;
    const property = fc.asyncProperty(trips, fc.nat(40), async (trip, gap) => {
      const ground = (row, col) => (row === 70 && col < gap ? NaN : rough(row, col));
      const part = await planTrail(await landscapeOf(ground, WINDOWS), trip);
      const whole = await planTrail(await landscapeOf(ground, WHOLE), trip);
      expect([figures(part, trip), part.why]).toEqual([figures(whole, trip), whole.why]);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  test.each(["a.csv", "a.gpx", "a.geojson", "a.json"])(
    "and is saved as the same %s",
    async (name) => {
      const saved = async (sizes) => {
        const landscape = await landscapeOf(rough, sizes);
        const { land, answer } = await planTrail(landscape, {
          stops: [at(70, 70), ...ACROSS.stops],
        });
        return [...(await trailFile(name, landscape.heights, land, answer))].join("");
      };
      expect(await saved(WINDOWS)).toBe(await saved(WHOLE));
    },
  );
});

describe("of a map that is too large to read", () => {
  const plan = async (heightAt, trip, more) =>
    planTrail(await landscapeOf(heightAt, TOO_LARGE, more), { ...ACROSS, ...trip });

  test("a question with no proof asks for bounds, and keeps within them", async () => {
    await expect(plan(rough, { minimize: "climb" })).rejects.toThrow(/least climb.*with a box$/);
    await expect(plan((row, col) => (col === 80 ? NaN : rough(row, col)))).rejects.toThrow(
      /a box$/,
    );
    const bounds = { top: 79, left: 70, rows: 3, cols: 20 };
    const { answer } = await plan(rough, { minimize: "climb" }, { bounds });
    expect(answer.path.every(({ row }) => row >= 79 && row <= 81)).toBe(true);
  });

  test("a blocked stop is named by the map's own rows and columns", async () => {
    const holed = (row, col) => (row === 70 && col === 80 ? NaN : rough(row, col));
    const { why } = await plan(holed, { stops: [at(80, 74), at(70, 80), at(80, 86)] });
    expect(why).toMatchObject({ stage: 0, blocked: { cell: at(70, 80), nearest: at(69, 80) } });
  });

  test("an end that is shut in has no trail, and a limit that is not called the least", async () => {
    const tower = (row, col) => rough(row, col) / 9 + (row === 80 && col === 86 ? 30 : 0);
    const { answer, why, isPartial } = await plan(tower, { maxGrade: 5 });
    expect([answer, isPartial]).toEqual([{ status: "unreachable", reason: "disconnected" }, true]);
    expect((await plan(tower, { maxGrade: why.leastGrade })).answer.status).toBe("found");
  });

  test("bad friction is named by the map's own rows and columns", async () => {
    const frictionAt = (row, col) => (row === 81 && col === 79 ? 0 : 1);
    await expect(plan(rough, {}, { frictionAt })).rejects.toThrow("the friction at 81,79 is 0");
  });
});

test.each([1, 0.3])(
  "the reach by windows is the whole map's, at a friction of %d",
  async (ease) => {
    const options = { starts: [at(80, 74), at(85, 80)], limits: [3, 6] };
    const { answer, share } = await planned(rough, options, { frictionAt: () => ease }, planReach);
    expect(answer.areas[1].cells).toBeGreaterThan(answer.areas[0].cells);
    expect(share).toBeLessThan(0.5);
  },
);
