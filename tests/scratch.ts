import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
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

/** Lets code in a folder import the built library. */
export function linkCore(folder) {
  mkdirSync(join(folder, "node_modules/@gridwave"), { recursive: true });
  symlinkSync(join(ROOT, "packages/core"), join(folder, "node_modules/@gridwave/core"));
}
