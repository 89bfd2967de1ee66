import { checkInPage, goTo, isRight, openProgram, press, runsInPage } from "@gridwave/demo/learner";
import { launchSite } from "@gridwave/demo/site";
import { programs } from "@gridwave/judge/programs";
import { median } from "../measure";
import { figure, type Suite } from "../report";

const LANGUAGES = { py: "Python", js: "JavaScript" };
const WRONG_PROGRAMS = 4;

export const suite: Suite = {
  title: "Practice in Chromium, from the click to the report",
  async *rows() {
    const site = await launchSite();
    for (const [extension, language] of Object.entries(LANGUAGES)) {
      // A page each, so that no check starts from the input that failed in another.
      const page = await site.visit({ hash: "practice" });
      await goTo(page, "2206");
      await openProgram(page, `empty.${extension}`, "");
      const { seconds } = await press(page, "Run");
      yield {
        work: `${language}, first run`,
        value: seconds,
        unit: " s",
        detail: "from localhost",
      };

      const written = programs.filter((each) => runsInPage(each) && each.name.endsWith(extension));
      const wrong = written.filter((program) => !isRight(program));
      const others = new Map(wrong.map((program) => [program.exercise, program]));
      const times: number[] = [];
      let explained = 0;
      for (const program of new Set([others.get("2206"), ...others.values()])) {
        if (!program || times.length === WRONG_PROGRAMS) continue;
        const shown = await checkInPage(page, program);
        if (shown.verdict === "no-failure") throw new Error(`${program.path} passed`);
        if (shown.verdict !== "wrong-answer") continue;
        times.push(shown.seconds);
        if (shown.hints.length > 0) explained++;
      }
      yield {
        work: `${language}, a logic error caught, shrunk and explained`,
        value: Math.max(...times),
        unit: " s",
        atMost: 5,
        detail: `worst of ${times.length} programs, ${explained} with a hint; median ${figure(median(times))} s`,
      };

      const right = written.find((program) => program.exercise === "2206" && isRight(program));
      if (right) {
        const shown = await checkInPage(page, right);
        if (shown.verdict !== "no-failure") throw new Error(`${right.path}: ${shown.text}`);
        yield {
          work: `${language}, a right 2206 passed`,
          value: shown.seconds,
          unit: " s",
          atMost: 30,
        };
      }
      await page.context().close();
    }
    await site.close();
  },
};
