import { equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { seeds, timeOnce } from "../measure";
import { CLI, pathTo, runNode, scratchFile } from "../processes";
import type { Row, Suite } from "../report";

const PROGRAMS = { "C++": "main.cpp", Python: "main.py", Java: "Main.java" };

/** A known mistake has a small case ready. The other is found on a random one, and shrunk. */
const BUGS: Record<string, (source: string) => string> = {
  "one visited array": (source) => source.replaceAll("seen[layer]", "seen[0]"),
  "a bug past column 9": (source) =>
    source.replace("c >= cols", "c >= cols || c > 9").replace("c < cols:", "c < min(cols, 10):"),
};

function slowestCheck(work: string, file: string, isRight: boolean): Row {
  let detail = "";
  const times = seeds(3).map((seed) =>
    timeOnce(() => {
      const args = [CLI, "check", "2206", file, "--json", "--seed", String(seed)];
      const { verdict, casesRun, failure } = JSON.parse(runNode(args, isRight ? 0 : 1));
      equal(verdict, isRight ? "no-failure" : "wrong-answer");
      const size = failure?.input.split("\n")[0].replace(" ", "×");
      detail = isRight ? `${casesRun} cases` : `reported on a ${size} grid`;
    }),
  );
  return { work, value: Math.max(...times) / 1000, unit: " s", atMost: isRight ? 30 : 15, detail };
}

export const suite: Suite = {
  title: "Checking a wall-break program, slowest of 3 seeds",
  *rows() {
    for (const [language, name] of Object.entries(PROGRAMS)) {
      const file = pathTo(`../programs/${name}`);
      yield slowestCheck(`${language}, right`, file, true);
      for (const [bug, spoil] of Object.entries(BUGS)) {
        const spoilt = scratchFile(name, spoil(readFileSync(file, "utf8")));
        yield slowestCheck(`${language}, ${bug}`, spoilt, false);
      }
    }
  },
};
