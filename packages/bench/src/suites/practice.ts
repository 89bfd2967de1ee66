import { checkInPage, goTo, openProgram, press, type Shown } from "@gridwave/demo/learner";
import { launchSite } from "@gridwave/demo/site";
import { programs } from "@gridwave/judge/programs";
import type { Page } from "playwright-core";
import { median } from "../measure";
import { figure, type Suite } from "../report";

/** Programs of the corpus: a right one, and one with a logic error for each of four exercises. */
const LANGUAGES = {
  Python: {
    right: "2206/right-distance-layers.py",
    wrong: [
      "2206/wrong-one-visited.py",
      "7562/wrong-sign-typo.py",
      "1981/wrong-start-untested.py",
      "24446/wrong-one-way.py",
    ],
  },
  JavaScript: {
    right: "2206/right-two-floods.js",
    wrong: [
      "2206/wrong-one-visited-goal-on-push.js",
      "7562/wrong-marks-kept.js",
      "1981/wrong-largest-step.js",
      "24446/wrong-one-shared-list.js",
    ],
  },
};

async function check(page: Page, path: string, verdict: RegExp): Promise<Shown> {
  const program = programs.find(({ exercise, name }) => `${exercise}/${name}` === path);
  if (!program) throw new Error(`the corpus has no ${path}`);
  const shown = await checkInPage(page, program);
  if (!verdict.test(shown.verdict ?? "")) throw new Error(`${path}: ${shown.text}`);
  return shown;
}

export const suite: Suite = {
  title: "Practice in Chromium, from the click to the report",
  async *rows() {
    const site = await launchSite();
    for (const [language, { right, wrong }] of Object.entries(LANGUAGES)) {
      // A page each, so that no check starts from the input that failed in another.
      const page = await site.visit({ hash: "practice" });
      await goTo(page, "2206");
      await openProgram(page, right.replace(/.*\./, "empty."), "");
      const first = await press(page, "Run");
      yield {
        work: `${language}, first run`,
        value: first.seconds,
        unit: " s",
        detail: "from localhost",
      };

      const passed = await check(page, right, /no-failure/);
      yield {
        work: `${language}, a right 2206 passed`,
        value: passed.seconds,
        unit: " s",
        atMost: 30,
      };

      const caught: Shown[] = [];
      for (const path of wrong) caught.push(await check(page, path, /wrong-answer|runtime-error/));
      const times = caught.map(({ seconds }) => seconds);
      const explained = caught.filter(({ hints }) => hints.length > 0).length;
      yield {
        work: `${language}, a logic error caught, shrunk and explained`,
        value: Math.max(...times),
        unit: " s",
        atMost: 5,
        detail: `worst of ${times.length} programs, ${explained} with a hint; median ${figure(median(times))} s`,
      };
      await page.context().close();
    }
    await site.close();
  },
};
