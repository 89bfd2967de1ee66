// For the tests that drive other programs.
import { onTestFinished } from "vitest";
import { confinement } from "../src/check/confine/confinement";
import { extensionOf, languageOf } from "../src/check/languages/table";
import { sourceProgram } from "../src/check/program";
import { locate } from "../src/check/run/locate";
import { thisHost, Workspace } from "../src/check/run/workspace";

/** Whether to run the tests that need these programs. Under CI, a missing one fails them. */
export function has(...programs) {
  const missing = programs.filter((name) => !locate(name, thisHost));
  if (missing.length === 0) return true;
  if (process.env.CI) throw new Error(`not installed: ${missing.join(", ")}`);
  process.stderr.write(`SKIPPED: the tests that need ${missing.join(", ")}\n`);
  return false;
}

/** The host that confines programs, if this machine allows one. */
export async function confinedHost() {
  if (process.platform === "linux" && !has("bwrap")) return undefined;
  const { host, obstacle } = await confinement();
  if (!host) process.stderr.write(`SKIPPED: confinement, since ${obstacle.en}\n`);
  return host;
}

export function workspaceOn(host) {
  const workspace = new Workspace(host);
  onTestFinished(() => workspace.close());
  return workspace;
}

export function sourceOf(file, text) {
  return { text, extension: extensionOf(file), language: languageOf(file), companions: [] };
}

export async function buildOn(host, file, text, limits = {}) {
  const workspace = workspaceOn(host);
  return { ...(await sourceProgram(workspace, sourceOf(file, text), limits)), workspace };
}
