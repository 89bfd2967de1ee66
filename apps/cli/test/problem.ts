import { join } from "node:path";
import { sandbox } from "./cli";

export const DOUBLES = 'console.log(2 * require("fs").readFileSync(0, "utf8"))';
export const ONE_NUMBER = "input:\n  - line: { N: 1..99 }\n";

/** A sandbox whose builds go to a cache of its own. */
export function boxOf(files) {
  const box = sandbox(files);
  const env = { XDG_CACHE_HOME: join(box.cwd, "cache") };
  const cached = (run) => (args, options) => run(args, { ...options, env });
  return { ...box, run: cached(box.run), runInBoth: cached(box.runInBoth) };
}
