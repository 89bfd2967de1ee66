import { availableParallelism } from "node:os";
import { counted, printable } from "@gridwave/formats/text";
import { type Report, reportText, suiteCases, VERDICTS } from "@gridwave/judge";
import { EXIT } from "../../exit-codes";
import { STDOUT, screenOf, send, withNewlines } from "../../io/output";
import { language } from "../../language";
import { hostFor } from "../confine/confinement";
import { examine } from "../examine";
import type { CheckFlags } from "../flags";
import { showProgress, showStatus } from "../status";
import { contentsOf } from "./contents";
import { openFolder } from "./open";
import { sourceIn } from "./programs";

const WORDS = {
  en: {
    inputs: (count: number) => `${counted(count, "input")} keep the rules`,
    unruled: (count: number) =>
      `${counted(count, "input")}, with no validator or description to test them`,
    passes: ({ casesRun, slowest }: Report) =>
      `passes ${counted(casesRun, "case")}, slowest ${slowest.toFixed(2)} s`,
    fails: (verdict: string, bytes: number) =>
      `fails as it should: ${verdict} on ${counted(bytes, "byte")}`,
    mustPass: "should pass, and does not",
    mustFail: "should fail on some case, and does not",
  },
  ko: {
    inputs: (count: number) => `입력 ${count}개가 조건에 맞습니다`,
    unruled: (count: number) => `입력 ${count}개 (검증기나 입력 설명이 없어 조건은 확인하지 못함)`,
    passes: ({ casesRun, slowest }: Report) =>
      `${casesRun}개 케이스 통과, 최장 ${slowest.toFixed(2)}초`,
    fails: (verdict: string, bytes: number) =>
      `의도대로 실패합니다: ${bytes}바이트 입력에서 ${verdict}`,
    mustPass: "통과해야 하는데 통과하지 못합니다",
    mustFail: "어떤 케이스에서는 실패해야 하는데 그렇지 않습니다",
  },
}[language()];

/** Tests a problem folder. The seed is fixed by default, so that only a change can change the result. */
export async function runVerify(
  path: string,
  flags: Pick<CheckFlags, "seed" | "trust">,
): Promise<void> {
  const { seed = 1 } = flags;
  const contents = await contentsOf(path);
  const host = await hostFor([path], 1, flags);
  showProgress({ stage: "compiling" });
  const problem = await openFolder(contents, host, true).finally(() => showStatus(""));
  const say = (isGood: boolean, line: string, more: string[] = []): void => {
    showStatus("");
    send(
      withNewlines([
        `${isGood ? "ok  " : "FAIL"}  ${printable(line)}`,
        ...more.map((each) => each && `      ${each}`),
      ]),
    );
    if (!isGood) process.exitCode = EXIT.checkFailed;
  };

  const { length } = await suiteCases(problem, seed, availableParallelism());
  say(true, (contents.validator || contents.metadata.input ? WORDS.inputs : WORDS.unruled)(length));

  const options = { seed, deadlines: { diagnosis: 0, sanitizing: 0 }, onProgress: showProgress };
  for (const name of [...contents.correct, ...contents.rejected]) {
    const source = sourceIn(contents, name);
    const report = await examine({ problem, options, flags }, source, host, availableParallelism());
    const [failure] = report.failures;
    const whole = reportText(report, { language: language(), screen: screenOf(STDOUT) });
    if (contents.rejected.includes(name)) {
      if (!failure) say(false, `${name}: ${WORDS.mustFail}`, whole);
      else
        say(
          true,
          `${name}: ${WORDS.fails(VERDICTS[failure.verdict][language()], Buffer.byteLength(failure.input))}`,
        );
    } else if (report.verdict !== "no-failure") say(false, `${name}: ${WORDS.mustPass}`, whole);
    else
      say(
        true,
        `${name}: ${WORDS.passes(report)}`,
        report.warnings.map(({ message }) => message[language()]),
      );
  }
}
