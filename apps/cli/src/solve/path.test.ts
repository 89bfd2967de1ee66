import { expect, test } from "vitest";
import { sandbox } from "../../test/in-process";

const step = (row, col, toRow, toCol) => ({ from: { row, col }, to: { row: toRow, col: toCol } });
const FILES = {
  "fence.json": JSON.stringify([step(0, 0, 0, 1), step(0, 1, 0, 0), step(1, 1, 0, 1)]),
  "apart.json": JSON.stringify([step(0, 0, 1, 1)]),
  "cut.json": "[{",
  "a.asc": "ncols 3\nnrows 2\nxllcorner 127\nyllcorner 37\ncellsize 0.5\n0 0 0\n1 1 0\n",
};
const OPEN = "...\n...";
const run = (flags, input = OPEN) => sandbox(FILES).run(`path ${flags}`, { input });
const runInBoth = (flags, input = OPEN) => sandbox(FILES).runInBoth(`path ${flags}`, { input });

test.each([
  ["--diagonal one-corner --diagonal-cost 1.5", ".#\n..", "1.5"],
  ["--diagonal one-corner", ".#\n#.", "-1"],
  ["--hex even-r", OPEN, "2"],
  ["--size 2", OPEN, "1"],
  ["--barriers fence.json --to 0,1", OPEN, "5"],
  ["--turn-cost 10 --headings from=-1,0 --headings to=0,-1", OPEN, "33"],
  ["--avoid 0,1 --avoid 0,0 --to 0,2", OPEN, "4"],
  ["--within 1", "..#", "1"],
  ["--max-cost 3", OPEN, "3"],
])("%s", async (flags, input, stdout) => {
  expect(await run(flags, input)).toMatchObject({ stdout, exitCode: 0 });
});

test("exits 3 when every route costs too much", async () => {
  expect(await runInBoth("--max-cost 2.5 --json")).toMatchObject({
    exitCode: 3,
    stdout: '{"status":"limit","limit":"maxCost"}',
    stderr: expect.stringContaining("no route costs 2.5 or less; raise --max-cost"),
  });
});

test.each([
  ["--diagonal-cost 1.5", "--diagonal-cost cannot be used without --diagonal"],
  ["--headings to=0,1", "--headings cannot be used without --turn-cost"],
  ["--size 2 --barriers fence.json", "--size cannot be used with --barriers"],
  ["--size 0", "--size: expected a whole number of at least 1"],
  ["--turn-cost 1 --headings to=1,1", "--headings.to: expected one of the map's steps"],
  ["--headings 0,1", "such as from=0,1"],
  ["--avoid 5,5", "--avoid[0]: 5,5 is outside the grid"],
  ["--barriers apart.json", "--barriers[0]: its two cells do not share a side"],
  ["--barriers cut.json", "--barriers cut.json: not valid JSON"],
  ["--barriers -", "cannot both be standard input"],
  ["--barriers fence.json --out fence.json", "would overwrite the input"],
  ["a.asc --hex odd-r --out a.gpx", "--out a.gpx cannot be used with --hex"],
])("%s is refused by its flag", async (flags, message) => {
  expect(await runInBoth(flags)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["--avoid 1,2", OPEN, "goal 1,2 is a cell that --avoid closes; the nearest usable cell is 0,2"],
  [
    "--size 2",
    "...\n..#",
    "goal 0,1 is where a 2×2 unit would overlap a wall; the nearest usable cell is 0,0",
  ],
  ["--size 2 --from 1,2", OPEN, "overlap the edge of the grid; the nearest usable cell is 0,1"],
  ["--closest --corners", "....#.", "the closest cell is 0,3, at a cost of 3"],
])("%s says why there is no route", async (flags, input, message) => {
  expect(await runInBoth(flags, input)).toMatchObject({
    stdout: "-1",
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["--hex odd-r --corners", "....\n###.", ["S * * *", " # # # G"]],
  ["--hex odd-q --to 0,2", OPEN, ["S   G", "  *", ".   .", "  ."]],
  ["--size 2 --avoid 2,0 --avoid 1,1", "...\n...\n...", ["S * o", "o G o", "x o o"]],
  ["--barriers fence.json --to 0,1", OPEN, ["S | G   *", "    ↓", "*   *   *"]],
])("%s is drawn", async (flags, input, lines) => {
  const { stdout } = await run(`${flags} --show`, input);
  expect(stdout.split("\n\n")[1]).toBe(lines.join("\n"));
});

test("lists only corners in a table, and every cell in a track or a picture", async () => {
  const saved = async (flags) => {
    const { run, read } = sandbox(FILES);
    const kinds = ["csv", "geojson", "gpx", "png"];
    const outs = kinds.map((kind) => `--out r.${kind}`).join(" ");
    await run(`path a.asc --crs EPSG:4326 ${outs}${flags}`);
    return kinds.map((kind) => read(`r.${kind}`));
  };
  const [[table, ...rest], [fewer, ...same]] = [await saved(""), await saved(" --corners")];
  expect(table.replace("0,1,0,127.75,37.75\n", "")).toBe(fewer);
  expect(fewer).not.toBe(table);
  expect(same).toEqual(rest);
});
