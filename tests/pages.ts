import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { execa } from "execa";
import { expect } from "vitest";
import { ROOT } from "./scratch";

export const read = (page) => readFileSync(join(ROOT, page), "utf8");

export const DOCS = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

export const PAGES = ["README.md", "packages/core/README.md", "apps/cli/README.md", ...DOCS];

export const blocksOf = (page, language) =>
  read(page).match(new RegExp(`(?<=^\`\`\`${language}\n).*?(?=^\`\`\`)`, "gms")) ?? [];

/** A block that imports from beside it is a file of the project, which its own package tests. */
export const scriptsOf = (page) =>
  blocksOf(page, "[jt]s").filter((code) => !code.includes(' from ".'));

/** Each `// →` comment is a line that the code prints. */
export async function runScript(source) {
  const input = transformSync(source, { loader: "ts" }).code;
  const env = { NO_COLOR: "1", FORCE_COLOR: undefined };
  const { stdout } = await execa(process.execPath, ["--input-type=module"], { input, env });
  expect(stdout.split("\n")).toEqual(source.match(/(?<=\/\/ → ).*/g));
}
