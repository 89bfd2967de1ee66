// Tries the `gridwave` command on PATH through the system's own shell, on any system.
import { equal } from "node:assert/strict";
import { spawnSync } from "node:child_process";

function gridwave(words, status = 0) {
  const run = spawnSync(`gridwave ${words}`, { shell: true, encoding: "utf8" });
  equal(run.status, status, `gridwave ${words}: ${run.stdout}${run.stderr}`);
  return run.stdout.trim();
}

equal(gridwave("min-range examples/valley.txt"), "6");
equal(gridwave("min-range < examples/valley.txt"), "6");
equal(gridwave("knight --board 8x8 --to 7,0"), "5");
const wrong = JSON.parse(gridwave("check 2206 examples/one-visited-array.py --json", 1));
equal(wrong.failure.mistake.id, "one-visited-array");
equal(JSON.parse(gridwave("check 1697 examples/hide-and-seek.cjs --json")).verdict, "no-failure");
