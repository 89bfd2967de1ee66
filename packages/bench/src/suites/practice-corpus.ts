import { checkInCli, checkInPage, isRight, runsInPage } from "@gridwave/demo/learner";
import { launchSite } from "@gridwave/demo/site";
import { programs } from "@gridwave/judge/programs";
import { CLI } from "../processes";
import type { Row, Suite } from "../report";

export const suite: Suite = {
  title: "The corpus of Python and JavaScript programs, in Chromium and in the CLI",
  async *rows() {
    const site = await launchSite();
    const corpus = programs.filter(runsInPage);
    const same: string[] = [];
    const untold: string[] = [];
    const different: string[] = [];
    const accused: string[] = [];
    for (const program of corpus) {
      const name = `${program.exercise}/${program.name}`;
      // A page each, since a check starts from the input that failed last, and the CLI's does not.
      const page = await site.visit({ hash: "practice" });
      const shown = await checkInPage(page, program);
      await page.context().close();
      if (shown.verdict === "cannot-tell") {
        untold.push(name);
        continue;
      }
      const verdict = checkInCli(CLI, program, shown);
      if (verdict === shown.verdict) same.push(name);
      else different.push(`${name} (${shown.verdict}, not ${verdict})`);
      if (isRight(program) && shown.verdict !== "no-failure") accused.push(name);
    }
    await site.close();

    const unit = ` of ${corpus.length}`;
    const listing = (work: string, names: string[], atMost?: number): Row => ({
      work,
      value: names.length,
      unit,
      atMost,
      detail: names.join(", "),
    });
    yield { work: "the same verdict", value: same.length, unit };
    yield listing("cannot tell here", untold);
    yield listing("another verdict", different, 0);
    yield listing("right, and accused", accused, 0);
  },
};
