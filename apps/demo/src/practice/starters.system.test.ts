import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { requireProgram } from "../../test/page";
import { cases, expected, labelled, showing } from "../../test/practice/starters";
import { findProgram } from "../../test/site";

requireProgram("Python", findProgram("python3"));

test("every Python starter reads the whole input into its variables", () => {
  const driver = `
import io, json, sys
shown = []
for source, text in json.load(sys.stdin):
    sys.stdin = io.StringIO(text)
    shown.append([])
    exec(source, {"show": shown[-1].append})
print(json.dumps(shown))`;
  const input = JSON.stringify(
    cases.map(({ exercise, input: text }) => [showing(exercise, "python"), text]),
  );
  const shown = JSON.parse(execFileSync("python3", ["-c", driver], { input, encoding: "utf8" }));
  expect(labelled(shown)).toEqual(expected);
});
