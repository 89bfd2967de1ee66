import { checkProgram, exerciseNamed } from "@gridwave/judge";
import { programs } from "@gridwave/judge/programs";
import { describe, expect, test } from "vitest";
import { printed, sandbox } from "../../test/cli";
import { has, sourceOf, workspaceOn } from "../../test/system";
import { sourceProgram } from "./program";
import { thisHost } from "./run/workspace";
import { search } from "./search";

/** Programs for 2606 that would be right with `<=` for the `<` on the line that reads a link. */
const SHORT_OF_A_LINK = {
  "main.py": [
    "python3",
    `import sys
n, m = int(input()), int(sys.stdin.readline())
links = [[] for _ in range(n + 1)]; i = 1
while i < m:
    a, b = map(int, input().split()); links[a].append(b); links[b].append(a); i += 1
seen = [1]
for a in seen:
    for b in links[a]:
        if not b in seen and b > 0: seen.append(b)
print(len(seen) - 1)`,
  ],
  "main.mjs": [
    "node",
    `import readline from "node:readline";
const lines = [], links = Array.from({ length: 101 }, () => [])
readline.createInterface({ input: process.stdin }).on("line", (line) => lines.push(line)).on("close", () => {
  for (let i = 1; i < lines.length - 2; i++) {
    const [a, b] = lines[i + 1].split(" ").map(Number)
    links[a].push(b); links[b].push(a)
  }
  const seen = new Set([1])
  for (const a of seen) for (const b of links[a]) seen.add(b)
  console.log(seen.size - 1)
  process.exit()
})`,
  ],
  "main.c": [
    "gcc",
    `#include <stdio.h>
int n, m, a, b, link[101][101], seen[101], count;
void go(int u) { seen[u] = 1; for (int v = 1; v <= n; v++) if (link[u][v] && !seen[v]) count++, go(v); }
int main() { scanf("%d %d", &n, &m); for (int i = 1; i < m; i++) {
  scanf("%d %d", &a, &b); link[a][b] = link[b][a] = 1; }
  go(1); printf("%d\\n", count); return 0; }`,
  ],
  "main.cpp": [
    "g++",
    `#include <iostream>
using namespace std; const int MOST = 101; bool linked[MOST][MOST], seen[MOST];
int main() { ios::sync_with_stdio(false); int n, m, total = 0; cin >> n >> m;
  for (int i = 1; i < m; i++) { int a, b; cin >> a >> b; linked[a][b] = linked[b][a] = true; }
  auto go = [&](auto go, int u) -> void { seen[u] = true; total++;
    for (int v = 1; v <= n; v++) if (v > 0 && linked[u][v] && !seen[v]) go(go, v); };
  go(go, 1); cout << total - 1 << endl; }`,
  ],
  "Virus.java": [
    "javac",
    `package week3; import java.util.*;
public class Virus { static int count; static boolean[][] linked = new boolean[101][101]; static boolean[] seen = new boolean[101];
  public static void main(String[] args) { Scanner in = new Scanner(System.in); int n = in.nextInt(), m; m = in.nextInt();
    for (int i = 1; i < m; i++) { int a = in.nextInt(), b = in.nextInt(); linked[a][b] = linked[b][a] = true; }
    go(1); System.out.println(count - 1); System.exit(0); }
  static void go(int u) { seen[u] = true; count++; for (int v = 1; v <= 100; v++) if (linked[u][v] && !seen[v]) go(v); } }`,
  ],
};

const sample = (path) =>
  programs.find(({ exercise, name }) => `${exercise}/${name}` === path).source;
const SLOW = { timeout: 300_000 };

/** Checks and searches a source with no hurry, so that a busy machine finds the same. */
async function searched(id, file, text, { timeLimit, countsOnly } = {}) {
  const workspace = workspaceOn(thisHost);
  const [problem, limits] = [exerciseNamed(id), { timeLimit }];
  const source = sourceOf(file, text);
  const { version, ...program } = await sourceProgram(workspace, source, limits, false);
  const report = await checkProgram(problem, program, { seed: 1, deadlines: { diagnosis: 0 } });
  const options = {
    host: thisHost,
    limits,
    concurrency: 2,
    countsOnly,
    milliseconds: SLOW.timeout,
  };
  return (await search(problem, report, { ...source, version }, options)).failures[0];
}

const linesOf = ({ lines }) => lines.map(({ line }) => line);

describe("a repair", SLOW, () => {
  test.for(Object.entries(SHORT_OF_A_LINK))(
    "is found in %s",
    async ([file, [tool, text]], { skip }) => {
      skip(!has(tool));
      const { repair } = await searched("2606", file, text);
      expect([repair.outcome, linesOf(repair)]).toEqual(["passes", [4]]);
      expect(repair.diff).toMatch(/^\+.*i <= /m);
    },
  );

  test("is not an edit that only mends the input shown", async () => {
    const text = 'const n = require("fs").readFileSync(0, "utf8").length;\nconsole.log(n - n + 1);';
    expect((await searched("2606", "a.js", text)).repair).toBeUndefined();
  });

  test("may be two edits", async () => {
    const text = sample("2606/wrong-bound.js").replace("links[b].push(a)", "links[b].push(b)");
    expect(linesOf((await searched("2606", "a.js", text)).repair)).toEqual([5, 8]);
  });
});

describe.skipIf(!has("python3"))("a slow program", SLOW, () => {
  const text = sample("2178/wrong-marks-on-pop.py");
  const COUNTS = { timeLimit: 1, countsOnly: true };

  test("is told which line ran most, and how that grows", async () => {
    const { slowness } = await searched("2178", "a.py", text, COUNTS);
    const { line, runs, size } = slowness.hotspot;
    expect(text.split("\n")[line - 1]).toMatch(/^ {8}\S/);
    expect(runs).toBeGreaterThan(50 * size);
    expect(slowness.message.en).toContain("grows faster than the input");
  });

  test("is told of a list that it searches", async () => {
    const scanning = sample("1697/wrong-list-and-no-bound.py");
    const { slowness } = await searched("1697", "a.py", scanning, COUNTS);
    expect(slowness.mistake.id).toBe("list-as-visited");
    expect(linesOf(slowness)).toContain(13);
  });

  test("whose answer an edit mends is still called slow, and its lines are counted", async () => {
    const wrong = text.replace("print(d)", "print(d + 1)");
    const { repair, slowness } = await searched("2178", "a.py", wrong, { timeLimit: 1 });
    expect(repair.outcome).toBe("too-slow");
    expect(slowness.hotspot.runs).toBeGreaterThan(50 * slowness.hotspot.size);
  });
});

describe.skipIf(!has("gcc"))("the command", SLOW, () => {
  const [, text] = SHORT_OF_A_LINK["main.c"];
  const failureOf = async (run, words) =>
    [JSON.parse((await run(`check 2606 ${words} --json`)).stdout)].flat()[0].failure;

  test("prints the failing input first, shows the edit only if asked, and changes no file", async () => {
    const { run, read } = sandbox({ "a.c": text });
    const check = run("check 2606 a.c");
    expect(await printed(check.stdout, /--input FILE\.\n/)).not.toContain("Where to look");
    const { stdout } = await check;
    expect(stdout).toMatch(/at line 4 makes all \d+ cases pass\.\n\n +4 \| int main/);
    expect(stdout).not.toContain("i <= m");
    expect((await run("check 2606 a.c --show-repair")).stdout).toMatch(/^ +\+int main.*i <= m/m);
    expect(read("a.c")).toBe(text);
  });

  test("leaves the search out with --no-explain, and for a class unless it is asked for", async () => {
    const { run } = sandbox({ "a.c": text });
    expect(Object.keys(await failureOf(run, "a.c --no-explain"))).toEqual([
      "input",
      "expected",
      "actual",
      "stderr",
    ]);
    expect((await failureOf(run, ".")).repair).toBeUndefined();
    expect((await failureOf(run, ". --show-repair")).repair).toEqual({
      lines: [4],
      diff: expect.stringContaining("i <= m"),
    });
  });
});
