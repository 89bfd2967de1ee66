import { describe, expect, test } from "vitest";
import { sandbox as withBuiltCli } from "../../test/cli";
import { asc, hill } from "../../test/heights";
import { sandbox } from "../../test/in-process";

const FILES = { "dem.asc": asc(hill) };
const DEM = "dem.asc --crs EPSG:4326";

describe("trail", () => {
  test("visits stops in the order typed, by cell or by place", async () => {
    const stops = "--via 0,9 --via-lonlat 127.0025,36.9875 --via 3,3";
    const { stdout } = await withBuiltCli(FILES).run(`trail ${DEM} ${stops} --json`);
    const { path, stages } = JSON.parse(stdout);
    let step = 0;
    const ends = stages.map(({ steps }) => {
      step += steps;
      return `${path[step].row},${path[step].col}`;
    });
    expect(ends).toEqual(["0,9", "12,2", "3,3", "19,19"]);
  });

  test.each([
    [
      "--via 1,1 --via 5,5",
      0,
      "stage 2, from stop 1 to stop 2: stop 2 at 5,5 is no-data; the nearest usable cell is 4,5 (--via 4,5)",
    ],
    ["--via 0,20", 2, "--via: 0,20 is outside the grid"],
    ["--from 0,0 --bbox 127.01,36.98,127.02,36.99", 2, "--from: 0,0 is outside --bbox"],
    ["--bbox 127.004,36.994,127.007,36.995", 0, "the edge of --bbox or no-data cuts the goal off"],
    ["--bbox 36.98,127.01,36.99,127.02", 2, "holds no cell of the grid, which spans"],
    ["--bbox 127.02,36.98,127.01,36.99", 2, "west below east"],
    ["--friction small.asc", 2, "--friction small.asc: it is not on the grid of the heights"],
    ["--friction shut.asc", 0, "the start 0,0 is no-data in shut.asc"],
    ["--friction shut.asc --out no/a.csv", 2, "cannot write no/a.csv"],
  ])("explains %s", async (flags, code, message) => {
    const small = asc(() => 1, { rows: 3 });
    const box = sandbox({ ...FILES, "small.asc": small, "shut.asc": asc((row) => row || -1) });
    const { stderr, exitCode } = await box.runInBoth(`trail ${DEM} ${flags}`);
    expect([stderr, exitCode]).toEqual([expect.stringContaining(message), code]);
  });

  test("gives on tiles what it gives on one file, and takes twice as long at a friction of 2", async () => {
    const { run } = sandbox({
      ...FILES,
      "west.asc": asc(hill, { cols: 13 }),
      "east.asc": asc(hill, { cols: 13, left: 7 }),
      "mud.asc": asc(() => 2),
    });
    const minutesOf = async (input) =>
      JSON.parse((await run(`trail ${input} --crs EPSG:4326 --turn-cost 0 --json`)).stdout).minutes;
    const minutes = await minutesOf("dem.asc");
    expect(await minutesOf("east.asc west.asc")).toBeCloseTo(minutes, 6);
    expect(await minutesOf("dem.asc --friction mud.asc")).toBeCloseTo(2 * minutes, 6);
  });
});

describe("reach", () => {
  test("prints the area within each time, the shortest first", async () => {
    const { run } = withBuiltCli({ "a.txt": "1 5\n0 -5 -10 -15 -20\n" });
    const { stdout } = await run("reach a.txt --cell-size 100 --minutes 3.5,1.5");
    expect(stdout).toBe("1.5 min: 20000 m²\n3.5 min: 40000 m²");
  });

  test("names a start that is closed, and goes on from the others", async () => {
    const { run, runInBoth, read } = sandbox(FILES);
    const alone = await runInBoth(`reach ${DEM} --from 5,5 --out a.geojson`);
    expect([alone.stdout, alone.stderr]).toEqual([
      "-1",
      expect.stringMatching(/5,5 is no-data.*not written/s),
    ]);
    const both = await run(`reach ${DEM} --from 5,5 --from 9,9 --json --out a.geojson`);
    expect(both.stderr).toContain("the start 5,5 is no-data");
    expect(JSON.parse(both.stdout).areas).toMatchObject([{ minutes: 60, cells: 399 }]);
    expect(JSON.parse(read("a.geojson")).features).toHaveLength(1);
  });
});
