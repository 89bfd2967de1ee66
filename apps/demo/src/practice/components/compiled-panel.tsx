import { VERDICTS } from "@gridwave/judge";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Chip } from "../../components/controls";
import { NoticeUnder } from "../../components/notices";
import { failureNotice, notice } from "../../state/notice";
import { judge, newSeed } from "../state/judge";
import { TIERS, type Tier } from "../state/saved-work";
import type { Workspace } from "../state/workspace";
import { words } from "../words/words";
import { Command } from "./command";
import { InputBlock, InputButtons, ReportView, Verdict } from "./report-view";

/** For languages that cannot run here: the CLI's command, and a judge of pasted output. */
export function CompiledPanel({ workspace }: { workspace: Workspace }): JSX.Element {
  const { exercise, compiledName, pasted, pastedReport } = workspace;
  const w = words.value;
  const { tier, input, output } = pasted.value;
  const report = pastedReport.value;

  function complain(error: unknown): void {
    notice.value = { ...failureNotice(error), under: "board" };
  }
  async function renew(next: Tier): Promise<void> {
    const made = await judge.run("generate", exercise.id, next, newSeed());
    workspace.setPasted({ tier: next, input: made, output: "" });
  }
  async function judgeOutput(of: string): Promise<void> {
    const asked = pasted.value;
    // What is copied from a terminal often begins with the end of the line before.
    const judged = await judge.run("judgeOutput", exercise.id, of, output.trimStart());
    if (pasted.value === asked) pastedReport.value = judged;
  }
  useEffect(() => void (input ?? renew(tier).catch(complain)), []);

  return (
    <>
      <Command lead={w.compiledHelp} id={exercise.id} file={compiledName.value} />
      <p class="divided">{w.pasteHelp}</p>
      <div class="row spread">
        <fieldset class="row" aria-label={w.size}>
          {TIERS.map((size) => (
            <Chip
              key={size}
              label={w.tiers[size]}
              isPressed={size === tier}
              onClick={() => renew(size).catch(complain)}
            />
          ))}
        </fieldset>
        <button type="button" onClick={() => renew(tier).catch(complain)}>
          {w.another}
        </button>
      </div>
      <NoticeUnder part="board" />
      {input && (
        <>
          <InputBlock input={input} />
          <div class="row">
            <InputButtons id={exercise.id} input={input} />
          </div>
          <label class="field">
            <span>{w.pasted}</span>
            <textarea
              rows={4}
              wrap="off"
              spellcheck={false}
              value={output}
              onInput={({ currentTarget }) =>
                workspace.setPasted({ tier, input, output: currentTarget.value })
              }
            />
          </label>
          <div class="row">
            <button
              type="button"
              class="primary"
              onClick={() => judgeOutput(input).catch(complain)}
            >
              {w.judge}
            </button>
          </div>
        </>
      )}
      <div class="stack result" role="status" aria-atomic="false">
        {report?.verdict === "no-failure" ? (
          <Verdict verdict="no-failure" text={w.pastedRight} />
        ) : (
          report && <ReportView report={report} title={VERDICTS[report.verdict]} />
        )}
      </div>
    </>
  );
}
