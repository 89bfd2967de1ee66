import {
  chmodSync,
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  statSync,
  symlinkSync,
  watch,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sandbox } from "../../test/cli";

const ROUTE = "row,col,value\n0,0,7\n";
const ESRI = "ncols 1\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 2\n7\n";

test("names a coordinate system that it cannot use", async () => {
  const { run, runInBoth, read } = sandbox({ "a.asc": ESRI, "a.PRJ": "Projection ALBERS\n" });
  expect(await run("min-range a.asc --crs EPSG:99999")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("EPSG:99999"),
  });
  expect((await runInBoth("min-range a.asc --out a.csv")).stderr).toMatch(
    /ArcInfo \.prj.*--crs EPSG:N/,
  );
  expect(read("a.csv")).toBe("row,col,value,x,y\n0,0,7,1,1\n");
});

describe("--out", () => {
  test("keeps a file's mode, and writes through links, even to nothing yet", async () => {
    const { run, read, cwd } = sandbox({ "old.csv": "" });
    chmodSync(join(cwd, "old.csv"), 0o660);
    symlinkSync("old.csv", join(cwd, "a.csv"));
    symlinkSync("new.csv", join(cwd, "b.csv"));
    await run("min-range --out a.csv --out b.csv", { input: "1\n7\n" });
    expect([read("old.csv"), read("new.csv")]).toEqual([ROUTE, ROUTE]);
    expect(statSync(join(cwd, "old.csv")).mode & 0o777).toBe(0o660);
    expect(lstatSync(join(cwd, "a.csv")).isSymbolicLink()).toBe(true);
  });

  test("refuses the file that standard input is redirected from", async () => {
    const { run, read, cwd } = sandbox({ "a.csv": "7\n" });
    const stdin = openSync(join(cwd, "a.csv"), "r");
    const result = await run("min-range --input-format csv --out a.csv", {
      input: undefined,
      stdin,
    });
    closeSync(stdin);
    expect([result.exitCode, read("a.csv")]).toEqual([2, "7\n"]);
    expect(result.stderr).toContain("would overwrite the input");
  });

  test("leaves the old file and no other after Ctrl-C", async () => {
    const { run, read, cwd } = sandbox({ "a.csv": "old" });
    const child = run("wall-break --out a.csv", { input: ".".repeat(1_500_000) });
    const watcher = watch(cwd, (event) => event === "change" && child.kill("SIGINT"));
    const { signal } = await child;
    watcher.close();
    expect([signal, readdirSync(cwd), read("a.csv")]).toEqual(["SIGINT", ["a.csv"], "old"]);
  });
});
