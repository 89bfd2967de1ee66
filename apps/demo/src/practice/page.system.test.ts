import { readFileSync } from "node:fs";
import { EXERCISES } from "@gridwave/judge";
import { describe, expect, test } from "vitest";
import { PHONE, useSite } from "../../test/page";
import { goTo, openProgram, press, resultOn } from "../../test/practice/learner";

/** Right but for the walls, which it never breaks. */
const NO_BREAKS = `const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [n, m] = size.split(" ").map(Number);
const depth = grid.map((row) => [...row].map(() => 0));
const queue = [[0, 0]];
depth[0][0] = 1;
for (const [r, c] of queue)
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
    if (grid[y]?.[x] === "0" && !depth[y][x]) queue.push([y, x]), (depth[y][x] = depth[r][c] + 1);
console.log(depth[n - 1][m - 1] || -1);`;

describe("practice", { timeout: 300_000 }, () => {
  const site = useSite();
  const { openExercise } = site;
  const block = (page, kind) => page.locator(`.submission .${kind} pre`).first().textContent();

  test("lists every exercise, and opens one by number or by name", async () => {
    const { page, reads } = await site.open({ hash: "practice/nothing" });
    await reads("[role=alert].error", "There is no exercise “nothing”.");
    expect(await page.locator(".course a").count()).toBe(EXERCISES.length);
    await page.getByRole("link", { name: "2206" }).click();
    await reads("h1:focus", "2206");
    await reads(".statement", "192 MB");
    await reads(".cm-content", "sys.stdin.readline");
    await page.goto(`${site.url}#practice/${EXERCISES[0].name}`);
    await reads("h1", EXERCISES[0].id);
  });

  test("keeps each program as it is typed, and neither runs one nor loads Python unasked", async () => {
    const me = await openExercise("2206");
    const { page } = me;
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    for (const language of ["Python", "JavaScript"]) {
      await me.click(language);
      await page.getByRole("textbox", { name: "Your program" }).click();
      await me.press("ControlOrMeta+End");
      await page.keyboard.type(`my${language}`);
    }
    await me.reload();
    await me.reads(".cm-content", "myJavaScript");
    await me.click("Python");
    await me.reads(".cm-content", "myPython");
    expect(String(await me.download("Download"))).toMatch(/^import sys\n.*myPython$/s);
    await goTo(page, "7562");
    expect(await me.code()).not.toContain("myPython");
    expect(asked.filter((url) => /pyodide|python|runtime/.test(url))).toEqual([]);
    expect(page.frames()).toHaveLength(1);
  });

  test("opens and takes dropped programs as they were saved, and gives the old one back", async () => {
    const me = await openExercise("2206");
    const { page } = me;
    await me.drop("답.js", "\uFEFF// 벽\r\nconsole.log(1);\r\n");
    await me.reads(".chip[aria-pressed=true]", "JavaScript");
    expect(String(await me.download("Download"))).toBe("// 벽\nconsole.log(1);\n");
    await openProgram(page, "cp949.js", Buffer.from("2f2f20b0a1", "hex"));
    expect(await me.code()).toBe("// 가");
    await me.click("Undo");
    expect(await me.code()).toContain("벽");
    await openProgram(page, "photo.js", Buffer.from([137, 0, 1]));
    await me.reads(".notice", "photo.js was not opened: it is not text.");
    await openProgram(page, "long.js", "x".repeat(500_001));
    await me.reads(".notice", "up to 500 KB");
    expect(await me.code()).toContain("벽");
  });

  test("reports a failure, plays the right search, tries it first next time, and notes the try", async () => {
    const me = await openExercise("2206");
    const { page } = me;
    await openProgram(page, "a.js", NO_BREAKS);
    expect((await press(page, "Run")).text).toMatch(/Sample 1: Wrong answer.*Sample 2: Right/s);
    expect((await press(page, "Check")).verdict).toBe("wrong-answer");
    const [input, expected] = [await block(page, "input"), await block(page, "expected")];
    expect(input.length).toBeLessThan(12);
    expect(await block(page, "actual")).toBe("-1");
    await me.reads(".drawing", "broken wall");

    await me.click("Watch the right search");
    await me.reads(".told", `Answer: ${expected}`);
    expect(page.url()).toBe(`${site.url}#practice/2206`);

    await me.reload();
    const again = await press(page, "Check");
    expect(again.headline).toContain("on case 1 ");
    expect(again.text).toContain("This input failed last time too");

    await page.getByRole("link", { name: "All exercises" }).click();
    await me.reload();
    await me.reads("a[href$='/2206']", "Tried");
  });

  test("runs, stops an endless loop and runs again by keyboard alone, showing output as text", async () => {
    const me = await openExercise("2206");
    const { page } = me;
    await openProgram(page, "a.js", "for (;;);");
    await page.locator(".cm-content").focus();
    await me.press("ControlOrMeta+Shift+Enter");
    await page.getByText("Running…").waitFor();
    await me.press("Escape", "Tab", "Tab", "Tab", "Tab");
    await me.reads(":focus", "Stop");
    await me.press("Enter");
    expect((await resultOn(page)).headline).toBe("Stopped.");
    await page.locator(".cm-content").focus();
    await me.press("ControlOrMeta+A");
    await page.keyboard.insertText("console.log('<b>bold</b>')");
    await me.press("ControlOrMeta+Enter");
    await me.reads(".actual pre", "<b>bold</b>");
    expect(await me.code()).toBe("console.log('<b>bold</b>')");
  });

  test("shows Python's download, and tries again only for what failed", async () => {
    const me = await openExercise("2206");
    const { page } = me;
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    const held = new Promise((resolve) => page.route(/python_stdlib/, resolve, { times: 1 }));
    await openProgram(page, "a.py", "print(");
    await me.button("Run").click();
    const route = await held;
    await me.reads(".meter", "Downloading Python: 11.0 of 13.5 MB");
    await route.fulfill({ contentType: "text/html", body: "Sign in to this network" });
    expect((await resultOn(page)).headline).toContain("The download failed");
    await me.button("Try again").click();
    expect((await resultOn(page)).verdict).toBe("compile-error");
    expect(await page.locator(".result:focus").count()).toBe(1);
    expect(asked.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  });

  test("gives the command for a compiled language, and judges pasted output", async () => {
    const me = await openExercise("2206");
    const { page } = me;
    await openProgram(page, "my $answer.cpp", "int main() {}");
    await me.reads(".submission code", "gridwave check 2206 'my $answer.cpp'");
    await page.getByLabel("Your program's output").fill("0");
    await me.click("Judge the output");
    await me.reads(".verdict", "Wrong answer");
    await page.getByLabel("Your program's output").fill(`\n${await block(page, "expected")} \r\n`);
    const input = await block(page, "input");
    await me.reload();
    await me.reads(".submission", "npm install -g --install-links .");
    expect(await block(page, "input")).toBe(input);
    await me.click("Judge the output");
    await me.reads(".verdict", "Right for this input");
  });

  test("points a program in another language to where it belongs", async () => {
    const me = await openExercise("2206");
    await openProgram(me.page, "a.txt", "console.log(1);");
    await me.click("Open it as JavaScript");
    await me.reads(".chip[aria-pressed=true]", "JavaScript");
    expect(await me.code()).toBe("console.log(1);");
    await openProgram(me.page, "a.txt", "import java.util.*;");
    await me.reads(".result", "This looks like Java, and this editor runs JavaScript.");
    await me.click("Go to the C, C++, Java panel");
    await me.reads(".submission code", "gridwave check 2206 Main.java");
    expect(await me.page.locator(".submission:focus").count()).toBe(1);
  });

  test("watches the case that failed, and says when an input is too big to play", async () => {
    const me = await openExercise("7562");
    const { page } = me;
    await openProgram(page, "a.js", "console.log('1\\n9')");
    await page.getByLabel("Your own input").fill("3\n4\n0 0\n1 2\n4\n0 0\n3 3\n300\n0 0\n9 9");
    await press(page, "Run");
    await me.click("Watch the right search");
    await me.reads(".watch option:checked", "Case 2 (failed)");
    await me.slide("Step", 1);
    await me.reads(".told", "Takes 0,0 from the queue, and adds 1,2 · 2,1.");
    await me.slide("Step", await page.getByRole("slider").getAttribute("max"));
    await me.reads(".told", "Answer: 2");
    expect(await page.locator(".watch g.route").count()).toBe(3);
    await page.getByLabel("Case", { exact: true }).selectOption("2");
    await me.reads(".watch", "This input is too big to play.");
    await me.click("Watch it on Sample 1");
    await me.reads(".watch", "This is Sample 1.");
  });

  test("says to check the connection when the judge does not load, and then starts another", async () => {
    const me = await openExercise("2206");
    await me.page.route(/judge-worker/, (route) => route.abort(), { times: 1 });
    await openProgram(me.page, "a.js", "console.log(15)");
    expect((await press(me.page, "Run")).headline).toContain("Check your connection");
    expect((await press(me.page, "Try again")).headline).toBe("Sample 1: Right");
    site.faults.length = 0;
  });

  test.each([
    ["ko-KR", "dark", "채점", "틀렸습니다"],
    ["en-GB", "light", "Check", "Wrong answer"],
  ])("fits a phone in %s, %s, and passes axe", async (locale, colorScheme, check, said) => {
    const me = await openExercise("2206", { ...PHONE, locale, colorScheme });
    const { page } = me;
    await openProgram(page, "a.js", NO_BREAKS);
    expect((await press(page, check)).headline).toContain(said);
    await page.locator(".watch button").click();
    await me.audit();
    await page.locator(".links a").first().click();
    await page.locator(".course").waitFor();
    await me.audit();
  });

  test("credits Pyodide and its source", () => {
    const credits = readFileSync(new URL("../../dist/licences.txt", import.meta.url), "utf8");
    expect(credits).toMatch(/^pyodide [\d.]+ \(MPL-2.0\)\nSource: .*pyodide/m);
  });
});
