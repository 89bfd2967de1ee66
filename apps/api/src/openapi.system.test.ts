import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import app from "../dist/index.js";

// Inside the package, so that the client finds openapi-fetch.
const folder = join("node_modules", ".cache", `openapi-${process.pid}`);
const document = join(folder, "openapi.json");

function run(script, ...args) {
  const quiet = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
    encoding: "utf8",
    env: { ...process.env, ...quiet },
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

beforeAll(async () => {
  mkdirSync(folder, { recursive: true });
  writeFileSync(document, await (await app.request("/openapi.json")).text());
});
afterAll(() => rmSync(folder, { recursive: true }));

test("passes Redocly's recommended rules without a warning", () => {
  const report = run("node_modules/@redocly/cli/bin/cli.js", "lint", "--format=json", document);
  expect(JSON.parse(report).problems).toEqual([]);
});

test("gives openapi-typescript a client that compiles under strict and works", async () => {
  run("node_modules/openapi-typescript/bin/cli.js", document, "-o", join(folder, "schema.d.ts"));
  const source = join(folder, "client.mts");
  copyFileSync("test/generated-client.ts", source);
  const options = "--strict --skipLibCheck --target es2022 --module preserve --types openapi-fetch";
  run("../../node_modules/typescript/bin/tsc", ...options.split(" "), source);
  const { askEverything } = await import(join("..", folder, "client.mjs"));
  expect(await askEverything(app.fetch)).toEqual({
    range: 2,
    broken: [{ row: 0, col: 1 }],
    moves: 1,
    depths: [0, 1],
    cost: 5,
    grade: 10,
    code: "bad-grid",
  });
});
