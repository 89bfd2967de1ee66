import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const bundle = readFileSync("dist/index.js", "utf8");

test("is one module under 150 KB gzipped, with no raster library in it", () => {
  expect(gzipSync(bundle).length).toBeLessThan(150_000);
  expect(bundle).not.toMatch(/\bfrom\s*"[\w@.]|\bimport\(|IHDR|ModelTiepoint|skipEmptyLines/);
});

test("passes wrangler's dry run", () => {
  const quiet = {
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
  };
  const output = execFileSync("node_modules/.bin/wrangler", ["deploy", "--dry-run"], {
    encoding: "utf8",
    env: { ...process.env, ...quiet },
  });
  expect(output).toContain("Total Upload");
});
