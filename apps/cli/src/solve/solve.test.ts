import { spawnSync } from "node:child_process";
import { openSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { problems } from "@gridwave/formats/problems";
import { expect, test } from "vitest";
import { BIN, sandbox as withBuiltCli } from "../../test/cli";
import { sandbox } from "../../test/in-process";

const ESRI =
  "ncols 3\nnrows 2\nxllcorner 127\nyllcorner 37\ncellsize 0.5\nNODATA_value -9999\n1 2 -9999\n4 5.5 6\n";
const WGS_84 =
  'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';

test.each([
  ["min-range", "1981", "2\n"],
  ["wall-break", "14442", "15\n"],
  ["knight", "7562", "5\n28\n0\n"],
  ["depths", "24446", "0\n1\n2\n1\n-1\n"],
])(
  "%s prints exactly the judge's answer, from a file or standard input",
  async (name, alias, stdout) => {
    const { sample } = problems[name];
    const { run } = withBuiltCli({ "in.txt": sample });
    const exact = { stripFinalNewline: false };
    expect(await run(`${name} in.txt`, exact)).toMatchObject({ stdout, stderr: "", exitCode: 0 });
    expect(await run(alias, { ...exact, input: sample })).toMatchObject({
      stdout,
      stderr: "",
      exitCode: 0,
    });
    expect((await run(`${name} --help`)).stdout).toContain(`gridwave ${name} input.txt`);
  },
);

test.each([
  ["min-range --diagonal always", "1 9 9\n9 2 3", "2"],
  ["min-range --from 0,1 --to 0,2", "1 7 9", "2"],
  ["min-range --max-step 1", "1 2 4", "-1"],
  ["min-range --slack 9 --to 0,2", "0 9 0\n0 0 0", "9"],
  ["min-range --nodata -5", "0 -5 0", "-1"],
  ["min-range --input-format rows", "1 2\n3 4", "3"],
  ["wall-break --max-breaks 2", "1 4 1\n0110", "4"],
  ["path", ".#.\n...", "3"],
  ["path --costs 0=1,2=5", "020", "6"],
  [["path", "--costs", "0 = 1, 2=5", "--costs", "3=0.5"], "0230", "6.5"],
  ["path --costs values --diagonal always", "1 9 9\n9 9 2", "11.8284271247"],
  ["path --from 0,0 --from 0,4 --to 0,1 --to 0,9", "0000000000", "1"],
  ["path --costs values --input-format csv --nodata 7", "1,7,1", "-1"],
  [
    "trail --cell-size 100",
    "0 0 10 5",
    "3.9 min, 300 m, up 10 m, down 5 m, steepest 10%, highest 10 m",
  ],
  [
    "trail --cell-size 1000 --height-unit ft --max-grade 4%",
    "0 0 0 0 0 0 100",
    "1 h 13 min, 6.00 km, up 30 m, down 0 m, steepest 3%, highest 30.5 m",
  ],
  ["knight --board 8x8 --from 0,0 --to 7,0", "", "5"],
  [
    "knight --board 2x3 --json",
    "",
    '{"status":"found","steps":1,"path":[{"row":0,"col":0},{"row":1,"col":2}]}',
  ],
  ["knight --json", "1\n2\n0 0\n1 1", '[{"status":"unreachable","reason":"disconnected"}]'],
  ["depths --directed --json --show", "2 1 2\n1 2", '{"status":"found","depths":[-1,0]}'],
])("%s", async (args, input, stdout) => {
  expect(await sandbox().run(args, { input })).toMatchObject({ stdout, exitCode: 0 });
});

test("narrates and draws after the answer, with no colour in a pipe", async () => {
  const { stdout } = await sandbox().run("1981 --explain --show", {
    input: problems["min-range"].sample,
  });
  expect(stdout).toMatch(/^2\n.*range 4 passes.*range 1 fails.*range 2 passes.*\[1\]\[1\] 3\^/s);
  expect(stdout).not.toContain("\x1b");
});

test.each([
  ["min-range", "", "the input is empty"],
  [
    "min-range",
    "2\n1 2\n3",
    "line 3: expected 2 numbers, found 1; if the first line is data, use --input-format rows",
  ],
  ["min-range nowhere.txt", "", "cannot read nowhere.txt: no such file"],
  ["min-range .", "", "it is a folder"],
  ["min-range --to 9,9", "0", "9,9 is outside the grid"],
  ["min-range --from 1", "0", "ROW,COL"],
  ["min-range --slak 1", "0", "Did you mean --slack"],
  ["min-range --out a.gif", "0", ".png"],
  ["min-range --from-lonlat 1,1", "0", "no georeference"],
  ["wall-break --slack 1", "0", "unknown option"],
  ["path --costs 0:1", "0", "VALUE=COST pairs such as 0=1,2=5"],
  ["path --costs values --costs 0=1", "0", "VALUE=COST"],
  ["path --to 0,1", "0", "to: 0,1 is outside the grid"],
  ["path --explain", "0", "unknown option"],
  ["trail", "0 1", "--cell-size"],
  ["trail --cell-size 0", "0 1", "a number above 0"],
  ["trail --cell-size 1 --moves 4", "0 1", "8 or 16"],
  ["trail --cell-size 1 --from 1,0", "0 1", "from: 1,0 is outside the grid"],
  ["trail --cell-size 1 --to 0,0 --to 0,1", "0 1", "one start and one goal"],
  ["trail --cell-size 1 --out a.gpx", "0 1", "no georeference"],
  ["knight --from 0,0", "", "need --board"],
  ["knight --board 9999x9999", "", "past the limit"],
  ["solve", "", "unknown command"],
  ["min-range a b", "", "too many arguments"],
  ["min-range --to", "", "argument missing"],
  ["min-range --diagonal yes", "", "Allowed choices are never, open-corners, always"],
  ["min-range --to 0,0 --to-lonlat 1,1", "", "cannot be used with option"],
  ["check 2206", "", "missing required argument 'program'"],
  ["knight", "1\n8\n0 0\n8 0", "line 4: expected a row from 0 to 7, found 8"],
  ["depths", "3 2 1\n1 2", "expected 2 edges as line 1 declares, found 1"],
])("%s on %j fails with one line", async (args, input, message) => {
  const { stdout, stderr, exitCode } = await sandbox().runInBoth(args, { input });
  expect([exitCode, stdout, stderr.split("\n")]).toEqual([
    2,
    "",
    [expect.stringContaining(message)],
  ]);
});

test("refuses a file past the size limit without reading it", async () => {
  const { runInBoth, cwd } = sandbox({ "vast.txt": "" });
  truncateSync(join(cwd, "vast.txt"), 500_000_001);
  expect((await runInBoth("1981 vast.txt")).stderr).toContain("past the limit of 500000000");
});

test("exits 3 when the work runs out", async () => {
  expect(await sandbox().runInBoth("2206 --max-work 1", { input: "000" })).toMatchObject({
    exitCode: 3,
    stdout: "",
    stderr: expect.stringContaining("--max-work"),
  });
});

test("names the nearest usable cell to a blocked end", async () => {
  const result = await sandbox().run("min-range", { input: "NaN NaN 1\nNaN 2 3" });
  expect(result).toMatchObject({
    exitCode: 0,
    stdout: "-1",
    stderr: expect.stringContaining("nearest usable cell is 1,1"),
  });
});

test.each([
  ["min-range --max-step 0.1", "0.1 0.2 0.5", "the least that gives one is 0.3"],
  ["min-range --max-step 1", "0 5 NaN 5", ""],
  ["trail --cell-size 3 --max-grade 10", "0 1", "33.34% (--max-grade 33.34)"],
  ["trail --cell-size 1", "0 0 3 3", "the least slope that opens it is 150% (--max-slope 150)"],
  ["trail --cell-size 1", "0 3 3", "is 300% (--max-slope 300)"],
  ["trail --cell-size 3 --max-grade 10", "0 NaN 1", "no-data cuts the goal off from the start"],
  [
    "path --costs 2=1",
    "0022",
    "the start 0,0 is a wall; the nearest usable cell is 0,2 (--from 0,2)",
  ],
  ["path --closest", "0001", "the closest cell is 0,2, at a cost of 2"],
])("%s on %j says why there is no route", async (args, input, ending) => {
  const { stdout, stderr, exitCode } = await sandbox().runInBoth(args, { input });
  expect([exitCode, stdout, ending ? stderr.slice(-ending.length) : stderr]).toEqual([
    0,
    "-1",
    ending,
  ]);
});

test("ends quietly when the reader closes the pipe", async () => {
  const child = withBuiltCli().run("depths", { input: "3000000 0 1", buffer: { stdout: false } });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await child).toMatchObject({ exitCode: 0, stderr: "" });
});

test.each([
  ["min-range", "1 x", 2, ""],
  ["min-range --slak", "", 2, ""],
  [[], "", 2, ""],
  ["min-range --max-work 0", "1 2 3", 3, ""],
  ["min-range", "NaN 1", 0, "-1"],
])(
  "%j on %j ends the same with an unwritable standard error",
  async (args, input, exitCode, stdout) => {
    const { cwd } = sandbox({ log: "" });
    const stdio = ["pipe", "pipe", openSync(join(cwd, "log"), "r")];
    const run = spawnSync(process.execPath, [BIN, ...(args.split?.(" ") ?? args)], {
      input,
      stdio,
    });
    expect([run.status, String(run.stdout).trim()]).toEqual([exitCode, stdout]);
  },
);

test("says on standard error what it dropped from a table", async () => {
  const result = await sandbox({ "a.csv": ",A,B\nx,1,9\ny,2,3\n" }).runInBoth("min-range a.csv");
  expect(result).toMatchObject({
    stdout: "2",
    stderr: expect.stringMatching(/header row\n.*row names/),
  });
});

test("takes the coordinate system from a .prj file or from --crs", async () => {
  const { run, read } = withBuiltCli({ "a.asc": ESRI, "a.prj": WGS_84, "b.asc": ESRI });
  for (const source of ["a.asc", "b.asc --crs epsg:4326"]) {
    expect((await run(`min-range ${source} --to-lonlat 127.8,37.8 --out r.geojson`)).stdout).toBe(
      "1",
    );
    expect(JSON.parse(read("r.geojson")).features[0].geometry.coordinates).toEqual([
      [127.25, 37.75, 1],
      [127.75, 37.75, 2],
    ]);
  }
});

test.each(["min-range", "wall-break", "path", "trail --cross-water"])(
  "%s writes each --out file",
  async (name) => {
    const { run, read } = sandbox({ "a.asc": ESRI.replace(/1 2 -9999.*/s, "0 0 0\n0 0 0\n") });
    const outs = ["csv", "json", "gpx", "geojson", "png"]
      .map((kind) => `--out r.${kind}`)
      .join(" ");
    const { stdout } = await run(
      `${name} a.asc --crs EPSG:4326 --to-lonlat 127.8,37.8 --json ${outs}`,
    );
    expect(JSON.parse(read("r.json"))).toEqual(JSON.parse(stdout));
    expect(read("r.csv")).toContain("0,1,0,127.75,37.75");
    expect(read("r.gpx")).toMatch(/lat="37.750*" lon="127.750*"/);
    expect(read("r.geojson")).toContain("[127.75,37.75");
    expect(read("r.png")).toContain("IHDR");
  },
);

test("keeps a trail off water on a georeferenced file, and says so", async () => {
  const { run, runInBoth } = sandbox({
    "a.asc": ESRI.replace(/1 2 -9999.*/s, "1 0 2\n3 0 4\n"),
    "a.prj": WGS_84,
  });
  const dry = await runInBoth("trail a.asc");
  expect([dry.stdout, dry.stderr]).toEqual(["-1", expect.stringMatching(/water.* --cross-water$/)]);
  expect((await runInBoth("trail a.asc --to 0,1")).stderr).toMatch(
    /goal 0,1 is in .* \(--cross-water/,
  );
  expect((await run("trail a.asc --to 1,0")).stderr).toContain("kept off a level area");
  expect((await run("trail a.asc --cross-water")).stdout).toMatch(/^\d+ h /);
});

test("keeps a trail out of every avoided area, and names the one that holds an end", async () => {
  const square = (name, lon, lat) =>
    JSON.stringify({
      type: "Feature",
      properties: { name },
      geometry: {
        type: "Polygon",
        coordinates: [
          [
            [lon, lat],
            [lon + 0.1, lat],
            [lon + 0.1, lat + 0.1],
            [lon, lat + 0.1],
            [lon, lat],
          ],
        ],
      },
    });
  const { run, runInBoth, read } = sandbox({
    "a.asc": ESRI.replace("2 -9999", "2 3"),
    "a.prj": WGS_84,
    "lake.geojson": square("Lake", 127.7, 37.7),
    "bog.geojson": square("Bog", 127.7, 37.2),
    "far.geojson": square("Far", 10, 10),
  });
  const round = await run("trail a.asc --to 0,2 --avoid lake.geojson --avoid far.geojson --json");
  expect(JSON.parse(round.stdout).path).toContainEqual({ row: 1, col: 1 });
  expect(round.stderr).toContain("no area in far.geojson touches the grid");
  const both = "trail a.asc --avoid lake.geojson --avoid bog.geojson";
  expect((await run(both)).stderr).toContain("an avoided area or no-data cuts the goal off");
  expect((await runInBoth(`${both} --to 1,1`)).stderr).toContain(
    'the goal 1,1 is in or at the edge of an avoided area, "Bog" of bog.geojson',
  );
  expect((await run(`${both} --to 1,0 --out bog.geojson`)).stderr).toContain("overwrite");
  expect(read("bog.geojson")).toContain("Bog");
  expect((await runInBoth("trail a.asc --avoid a.prj")).stderr).toContain("--avoid a.prj: ");
});

test("leaves an existing file as it was when a run fails", async () => {
  const { run, read, cwd } = sandbox({
    "a.asc": ESRI,
    "a.csv": "5,7",
    "r.geojson": "mine",
    "r.csv": "mine",
  });
  expect((await run("min-range a.asc --out r.geojson")).stderr).toContain("--crs");
  expect((await run("min-range a.asc --to 0,2 --out r.csv")).stderr).toContain("not written");
  expect((await run("min-range a.csv --out ./a.csv")).stderr).toContain("overwrite the input");
  expect([read("r.geojson"), read("r.csv"), read("a.csv"), readdirSync(cwd).length]).toEqual([
    "mine",
    "mine",
    "5,7",
    4,
  ]);
});

test("reads a picture that it wrote", async () => {
  const { run } = withBuiltCli();
  await run("min-range --out a.png", { input: "0 1" });
  expect((await run("min-range a.png")).stderr).toContain("this PNG is in colour");
});

test.each([
  ["", "use --nodata -9999 or none"],
  ["--nodata -9999", "use --nodata 32767,-9999"],
  ["--nodata 32767,-9999 --crs EPSG:4326", "has no georeference; leave out --crs"],
  ["--band 2", "leave out --band"],
  ["--nodata none --height-range -5,5", "leave out --height-range"],
])("words the refusal of fillers given %j", async (flags, message) => {
  const { runInBoth } = sandbox({ "a.csv": "7,-9999,32767\n" });
  expect(await runInBoth(`min-range a.csv ${flags}`.trim())).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});
