import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { report, type Suite } from "./report";

const SUITES: Record<string, () => Promise<{ suite: Suite }>> = {
  "min-range": () => import("./suites/min-range"),
  memory: () => import("./suites/memory"),
  "grid-path": () => import("./suites/grid-path"),
  toolkit: () => import("./suites/toolkit"),
  cli: () => import("./suites/cli"),
  check: () => import("./suites/check"),
  api: () => import("./suites/api"),
  worker: () => import("./suites/worker"),
  demo: () => import("./suites/demo"),
};

const words = process.argv.slice(2);
const files = words.filter((word) => word.includes("."));
const names = words.filter((word) => !files.includes(word));
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));

if (unknown) {
  console.error(
    `expected files or any of ${Object.keys(SUITES).join(", ")}, found ${unknown}`,
  );
  process.exitCode = 2;
} else if (names.length === 1) {
  await report((await SUITES[names[0]]()).suite, files);
} else {
  console.log(
    `Node ${process.version} on ${process.platform}, ${cpus().length} cores of ${cpus()[0].model}`,
  );
  // A process each, so that no suite runs on code that was optimised for another.
  for (const name of names.length > 0 ? names : Object.keys(SUITES)) {
    execFileSync(process.execPath, [process.argv[1], name, ...files], { stdio: "inherit" });
  }
}
