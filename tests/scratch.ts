import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(ROOT, "apps/cli/dist/gridwave.cjs");

/** An empty folder outside the checkout, which lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gridwave-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }), 120_000);
  return folder;
}

/** Copies a part of the checkout as a fresh clone would have it. */
export function copySource(part, folder) {
  const made = ["node_modules", "dist", ".git", ".turbo", ".wrangler"];
  const filter = (path) => !made.includes(basename(path));
  cpSync(join(ROOT, part), join(folder, part), { recursive: true, filter });
}
