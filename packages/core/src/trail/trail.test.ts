import fc from "fast-check";
import { expect, test } from "vitest";
import { expectNear, placeOf } from "../../test/cheapest";
import { valueAt } from "../../test/oracles";
import { runs } from "../../test/runs";
import {
  anyTrip,
  atStart,
  cosineAt,
  extend,
  FIELDS,
  HAIR,
  legsOf,
  plainTrail,
  plainTrails,
  slopeOf,
  turnAt,
  turned,
} from "../../test/trails";
import { gridFrom, trailPath, walkingTimes } from "../index";

const at = (row, col) => ({ row, col });

test.each(Object.keys(FIELDS))("finds the trail of least %s, or says why not", (minimize) => {
  fc.assert(
    fc.property(anyTrip(14), ({ grid, ...options }) => {
      const { from, to } = options;
      const result = trailPath(grid, { ...options, minimize, turnCost: 0 });
      const { cellSize, maxSlope = 100 } = options;
      const blocked = [from, to].findIndex(
        (end) =>
          ![grid, options.friction ?? grid].every((layer) =>
            Number.isFinite(valueAt(layer, end)),
          ) || slopeOf(grid, cellSize, end) > maxSlope + HAIR,
      );
      const ceiling = minimize === "peak" ? plainTrail(grid, options, ["high"])?.high : undefined;
      const best = blocked < 0 && plainTrail(grid, options, FIELDS[minimize], ceiling);
      if (!best) {
        const reason = ["start-blocked", "goal-blocked"][blocked] ?? "disconnected";
        const gentlest =
          blocked < 0
            ? plainTrail(grid, { ...options, maxGrade: undefined }, ["steepest"])
            : undefined;
        const { leastSlope, ...rest } = result;
        expect(rest).toEqual({ status: "unreachable", reason, leastGrade: gentlest?.steepest });
        const statusWith = (limits) => trailPath(grid, { ...options, ...limits }).status;
        if (gentlest) expect(statusWith({ maxGrade: rest.leastGrade })).toBe("found");
        const keepsGrade = statusWith({ maxSlope: Infinity }) === "found";
        const lifted = keepsGrade ? {} : { maxGrade: undefined };
        if (statusWith({ ...lifted, maxSlope: Infinity }) !== "found" || (gentlest && !keepsGrade))
          return void expect(leastSlope).toBeUndefined();
        expect(statusWith({ ...lifted, maxSlope: leastSlope })).toBe("found");
        return void expect(statusWith({ ...lifted, maxSlope: leastSlope - 1e-6 })).not.toBe(
          "found",
        );
      }
      const { path } = result;
      expect([path[0], path.at(-1), result.steps]).toEqual([from, to, path.length - 1]);
      for (const field of FIELDS[minimize]) expectNear(result[field], best[field]);
      const legs = path.slice(1).flatMap((cell, step) => legsOf(grid, options, path[step], cell));
      for (const [field, sum] of Object.entries(legs.reduce(extend, atStart(grid, options)))) {
        expectNear(result[field], sum);
      }
      expect(result.steepest).toBeLessThanOrEqual(options.maxGrade ?? Infinity);
      expect(path).toContainEqual(result.summit);
      expect(valueAt(grid, result.summit)).toBe(
        Math.max(...path.map((cell) => valueAt(grid, cell))),
      );
    }),
    { numRuns: runs(150) },
  );
});

test.each(Object.keys(FIELDS))("finds the trail of least %s with its turns", (minimize) => {
  fc.assert(
    fc.property(anyTrip(7), fc.constantFrom(0.25, 5), ({ grid, ...trip }, turnCost) => {
      const options = { ...trip, turnCost };
      const result = trailPath(grid, { ...options, minimize });
      expect(result.status).toBe(trailPath(grid, { ...trip, turnCost: 0 }).status);
      fc.pre(result.status === "found");
      const ceiling = minimize === "peak" ? plainTrail(grid, trip, ["high"]).high : undefined;
      const best = plainTrail(grid, options, FIELDS[minimize], ceiling);
      const bends = result.path
        .slice(2)
        .map((cell, step) => [result.path[step], result.path[step + 1], cell]);
      const own = turned(
        result,
        bends.reduce((sum, bend) => sum + turnAt(options, ...bend), 0),
      );
      for (const field of FIELDS[minimize]) expectNear(own[field], best[field]);
      expect(result.switchbacks).toBe(
        bends.filter((bend) => cosineAt(trip, ...bend) < -1e-9).length,
      );
    }),
    { numRuns: runs(80) },
  );
});

test.each([
  ["time", 0.2],
  ["time", -0.2],
  ["length", 0.2],
  ["length", -0.2],
])("by default, the least %s on an even slope of %d has few switchbacks", (minimize, slope) => {
  const values = Float64Array.from(
    { length: 60 * 260 },
    (_, cell) => 10 * slope * Math.floor(cell / 260),
  );
  const trip = { from: at(2, 130), to: at(58, 130), cellSize: 10, maxGrade: 10, minimize };
  const [trail, saw] = [undefined, 0].map((turnCost) =>
    trailPath({ rows: 60, cols: 260, values }, { ...trip, turnCost }),
  );
  expect(trail.switchbacks).toBe(1);
  expect(trail.minutes).toBeLessThan(1.02 * saw.minutes);
});

test("walkingTimes gives each cell's least time, up to maxMinutes", () => {
  fc.assert(
    fc.property(
      anyTrip(10),
      fc.constantFrom(undefined, 2),
      ({ grid, to, ...options }, maxMinutes = Infinity) => {
        const times = walkingTimes(grid, { ...options, maxMinutes });
        const isBlocked = trailPath(grid, { ...options, to }).reason === "start-blocked";
        if (isBlocked) return void expect(times.reason).toBe("start-blocked");
        const trails = plainTrails(grid, options, ["minutes"]);
        times.minutes.values.forEach((minutes, cell) => {
          const least = trails.get(cell)?.minutes;
          expectNear(minutes, least <= maxMinutes ? least : -1);
        });
      },
    ),
    { numRuns: runs(100) },
  );
});

test("a trail with stops is its stages, one after another", () => {
  const values = Float64Array.from(
    { length: 400 },
    (_, cell) => 9 * Math.sin(cell % 20) + cell / 20,
  );
  const [grid, stops] = [
    { rows: 20, cols: 20, values },
    [0, 215, 215, 19, 399].map((cell) => placeOf({ cols: 20 }, cell)),
  ];
  const whole = trailPath(grid, { cellSize: 30, via: stops.slice(1, -1) });
  const parts = stops
    .slice(1)
    .map((to, stage) => trailPath(grid, { cellSize: 30, from: stops[stage], to }));
  expect(whole.stages).toEqual(parts.map(({ status, path, ...figures }) => figures));
  expect(whole.path).toEqual([stops[0], ...parts.flatMap(({ path }) => path.slice(1))]);
  for (const sum of ["minutes", "length", "climb", "descent", "steps", "switchbacks"])
    expect(whole[sum]).toBe(parts.reduce((total, part) => total + part[sum], 0));
  expect(whole.high).toBe(Math.max(...parts.map(({ high }) => high)));
  expect(trailPath(grid, { cellSize: 30, via: [] })).not.toHaveProperty("stages");
});

test("names the first stage with no trail, and the grade that mends them all", () => {
  const steps = gridFrom([[0, 0, 2, 2, 7, NaN, 7]]);
  const trip = { cellSize: 10, via: [at(0, 1), at(0, 3)], to: at(0, 4), maxGrade: 10 };
  const failure = { status: "unreachable", reason: "disconnected", stage: 1 };
  expect(trailPath(steps, trip)).toEqual({ ...failure, leastGrade: 50 });
  expect(trailPath(steps, { ...trip, to: at(0, 6) })).toEqual(failure);
  expect(trailPath(steps, { ...trip, via: [at(0, 5)] })).toMatchObject({
    reason: "goal-blocked",
    stage: 0,
  });
});

test("a knight's move pays the friction of the strip that it passes over", () => {
  const [level, marsh] = [
    [0, 0, 0],
    [1, 101, 1],
  ].map((row) => gridFrom([row, row]));
  const plain = trailPath(level, { cellSize: 10 }).minutes;
  expect(trailPath(level, { cellSize: 10, friction: marsh }).minutes).toBeGreaterThan(40 * plain);
});

test("a knight's move cannot jump a gully or a ridge", () => {
  const across = (middle) => gridFrom([0, 1].map(() => [0, middle, 0]));
  expect(trailPath(across(-9), { cellSize: 10, minimize: "climb" }).climb).toBe(9);
  expect(trailPath(across(9), { cellSize: 10, minimize: "peak" }).high).toBe(9);
  expect(trailPath(across(NaN), { cellSize: 10 }).reason).toBe("disconnected");
});

test("does not cross a cliff along its level ledges", () => {
  const face = gridFrom([0, 150, 300].map((height) => [height, height, height]));
  const ledge = { from: { row: 1, col: 0 }, to: { row: 1, col: 2 }, cellSize: 30, maxGrade: 5 };
  expect(trailPath(face, ledge)).toEqual({
    status: "unreachable",
    reason: "start-blocked",
    leastSlope: expect.closeTo(500),
  });
  expect(trailPath(face, { ...ledge, maxSlope: 500 }).length).toBe(60);
});

test.each([Float32Array, Float64Array])("takes its limits as decimals, on a %o", (Values) => {
  const ramp = (rise) => {
    const values = Values.from({ length: 50 }, (_, at) => Number((1000.1 + rise * at).toFixed(3)));
    return { rows: 1, cols: 50, values };
  };
  for (const limit of [{ maxGrade: 10 }, { maxSlope: 10 }]) {
    expect(trailPath(ramp(0.3), { cellSize: 3, ...limit }).status).toBe("found");
    expect(trailPath(ramp(0.301), { cellSize: 3, ...limit }).status).toBe("unreachable");
  }
});

test("refuses a walking time that overflows", () => {
  const cliff = gridFrom([[0, 0, 9000, 9000]]);
  expect(() => trailPath(cliff, { cellSize: 1, maxSlope: Infinity })).toThrow(/minutes overflows/);
});

test("stops at maxWork and maxRoute", () => {
  const plain = { rows: 1, cols: 20, values: new Float32Array(20) };
  expect(trailPath(plain, { cellSize: 1, maxWork: 19, turnCost: 0 }).limit).toBe("maxWork");
  expect(trailPath(plain, { cellSize: 1, maxRoute: 19 }).limit).toBe("maxRoute");
  expect(trailPath(plain, { cellSize: 1, maxWork: 40, maxRoute: 20 }).length).toBe(19);
});

test.each([
  [{ cellSize: undefined }, /^cellSize: expected a number of metres above 0, or \{ width/],
  [{ cellSize: 0 }, /^cellSize: .* found 0$/],
  [{ cellSize: [30, 30] }, /^cellSize: .* found an array$/],
  [{ cellSize: { width: 30 } }, /^cellSize.height: .* found undefined$/],
  [{ cellSize: { width: [30], height: 30 } }, /^cellSize.width: expected 2 numbers, .* found 1$/],
  [{ cellSize: { width: [30, -1], height: 30 } }, /^cellSize.width\[1\]: .* found -1$/],
  [{ minimize: "slope" }, /^minimize: expected one of time, length, climb, peak/],
  [{ maxGrade: -1 }, /^maxGrade: expected a percentage/],
  [{ maxGrade: NaN }, /^maxGrade: /],
  [{ maxSlope: "none" }, /^maxSlope: expected a percentage/],
  [{ cellSize: { width: 1, hieght: 1 } }, /"hieght": the nearest is height/],
  [{ turnCost: -1 }, /^turnCost: expected a finite number/],
  [{ via: at(0, 0) }, /^via: expected an array of cells/],
  [{ via: [at(0, 0), at(5, 5)] }, /^via\[1\]: 5,5 is outside the grid/],
  [{ friction: gridFrom([[1]]) }, /^friction: expected a grid of 2×1, .* found "1×1"$/],
  [{ friction: gridFrom([[1], [0]]) }, /^friction: cell 1,0 is 0, but each must be above 0/],
  [{ moves: 4 }, /^moves: expected 8 or 16, found 4$/],
  [{ diagonal: "always" }, /^unknown option "diagonal"/],
])("refuses %o", (options, message) => {
  expect(() => trailPath(gridFrom([[0], [0]]), { cellSize: 30, ...options })).toThrow(message);
});
