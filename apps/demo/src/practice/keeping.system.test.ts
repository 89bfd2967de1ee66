import { EXERCISES } from "@gridwave/judge";
import { programs } from "@gridwave/judge/programs";
import { describe, expect, test } from "vitest";
import { useSite, viewerOf } from "../../test/page";
import { goTo, openProgram, press } from "../../test/practice/learner";
import stored from "../../test/practice/stored-1.json";

describe("a learner's work is kept", () => {
  const site = useSite();
  const openExercise = (id, script) =>
    site.openExercise(id, { prepare: script && ((page) => page.addInitScript(script)) });

  async function toList(me) {
    await me.page.getByRole("link", { name: "All exercises" }).click();
    await me.page.locator(".course").waitFor();
  }
  async function earlier(me) {
    await me.page.getByText("Earlier versions (").click();
    await me.page.locator(".versions pre").first().waitFor();
    return me.page.locator(".versions pre").allTextContents();
  }

  test("when it passed in a tab that has closed, and the browser is asked to keep it", async () => {
    const right = programs.find(
      ({ exercise, name }) => exercise === "13549" && /^right.*js$/.test(name),
    );
    const me = await openExercise("13549");
    await openProgram(me.page, "a.js", "// stub");
    const you = viewerOf(await me.page.context().newPage());
    await you.page.addInitScript(
      "navigator.storage.persist = async () => (window.wasAsked = true)",
    );
    await you.page.goto(me.page.url());
    await openProgram(you.page, right.name, right.source);
    expect(await you.page.evaluate("window.wasAsked")).toBeUndefined();
    expect((await press(you.page, "Check")).verdict).toBe("no-failure");
    expect(await you.page.evaluate("window.wasAsked")).toBe(true);
    await you.page.close();

    await me.reload();
    await me.page.locator(".cm-content").pressSequentially("x");
    await me.click("Restore the program that passed");
    expect(await me.page.locator(".submission :focus, .submission:focus").count()).toBe(1);
    expect(String(await me.download("Download"))).toBe(right.source);
    expect(await earlier(me)).toContainEqual(expect.stringMatching(/^x\/\/ stub|stubx$/));
    await toList(me);
    await me.reads(".meter", `1 of ${EXERCISES.length} passed`);
  });

  test("over a double tap on Start over, and a reload after it", async () => {
    const me = await openExercise("2206");
    await openProgram(me.page, "a.py", "print(7)");
    await me.click("Start over", "Start over", "Undo");
    expect(await me.code()).toBe("print(7)");
    await me.click("Start over");
    await me.reload();
    expect(await earlier(me)).toEqual(["print(7)"]);
  });

  test("after the browser closes the connection", async () => {
    const me = await openExercise("2206", () => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        window.connection = this;
        return transaction.apply(this, given);
      };
    });
    await me.page.evaluate("window.connection.close()");
    await openProgram(me.page, "a.py", "print(7)");
    await me.click("Python");
    await me.reload();
    await me.reads(".cm-content", "print(7)");
  });

  test("when it cannot be read, and something else is typed", async () => {
    const me = await openExercise("2206", () => {
      const { getAllKeys } = IDBIndex.prototype;
      IDBIndex.prototype.getAllKeys = function (...given) {
        if (sessionStorage.isBroken) throw new DOMException("no");
        return getAllKeys.apply(this, given);
      };
    });
    await openProgram(me.page, "a.py", "print('real')");
    await me.page.evaluate("sessionStorage.isBroken = true");
    await me.reload();
    await me.reads("[role=alert].error", "could not read your saved program");
    await me.page.evaluate("delete sessionStorage.isBroken");
    await openProgram(me.page, "a.py", "print('other')");
    await me.reads(".notices", "a reload will lose your changes");
    await me.reload();
    await me.reads(".cm-content", "print('real')");
  });

  test("from an earlier release, and in a file that merges into another browser's", async () => {
    const me = await site.open({ hash: "practice" });
    await me.store(stored);
    await me.reload();
    const file = await me.download("Save all my work");
    expect(JSON.parse(file).exercises[2206].failed).toBe("1 3\n010\n");

    const you = await openExercise("2206");
    await openProgram(you.page, "a.py", "print('mine')");
    await you.click("JavaScript");
    await toList(you);
    // As Notepad saves it again, if asked for "Unicode".
    await openProgram(you.page, "work.json", Buffer.from(`\uFEFF${file}`, "utf16le"));
    await you.reads(".notice", "Loaded the work on 2 exercises");
    for (const who of [me, you]) {
      await who.reads("a[href$='/2206']", "Passed");
      await who.reads("a[href$='/7562']", "Tried");
      await goTo(who.page, "2206");
      expect(await who.code()).toBe("console.log('newer tab')");
      expect(await earlier(who)).toEqual(["console.log('older tab')"]);
      expect(await who.page.getByLabel("Your own input").inputValue()).toBe("1 1\n0\n");
      await who.click("Python");
    }
    expect([await me.code(), await you.code()]).toEqual(["print('벽')", "print('mine')"]);
    await you.reads(".versions pre", "print('벽')");
  });

  test("in a file even where the browser stores nothing", async () => {
    const me = await openExercise("2206", "IDBFactory.prototype.open = () => { throw Error() }");
    await openProgram(me.page, "a.py", "print(7)");
    await toList(me);
    const { exercises } = JSON.parse(await me.download("Save all my work"));
    expect(exercises[2206].python.source).toBe("print(7)");
  });

  test("from a file that is bad, of which nothing is loaded", async () => {
    const me = await site.open({ hash: "practice" });
    const exercises = {
      1697: { standing: "passed" },
      2206: { python: { source: 1, versions: [] } },
    };
    const work = (version) => JSON.stringify({ format: "gridwave-practice", version, exercises });
    for (const [content, said] of [
      [work(1).slice(0, -9), "not a whole file"],
      [work(2), "a newer version"],
      [work(1), "damaged at exercises.2206.python.source"],
    ]) {
      await openProgram(me.page, "work.json", content);
      await me.reads(".notice.error", said);
    }
    await me.reads(".meter", "0 of");
  });
});
