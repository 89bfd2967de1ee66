import type { Case } from "@gridwave/judge";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Chip } from "../../components/controls";
import { notice } from "../../state/notice";
import { askJudge, newSeed } from "../state/judge";
import type { Tier } from "../state/judge-worker";
import type { Workspace } from "../state/workspace";
import { words } from "../words/words";
import { Command } from "./command";
import { InputBlock, InputButtons, ReportView, Verdict } from "./report-view";

const TIERS: readonly Tier[] = ["small", "medium", "largest"];

/** For languages that cannot run here: the CLI's command, and a judge of pasted output. */
export function CompiledPanel(props: {
  workspace: Workspace;
  onWatch?(input: string): void;
}): JSX.Element {
  const { exercise, compiledName, pasting } = props.workspace;
  const w = words.value;
  const { tier, given, output, report } = pasting.value;

  function complain(): void {
    notice.value = { say: () => words.value.notDownloaded, isError: true };
  }
  async function renew(next: Tier): Promise<void> {
    const asked = { tier: next, output: "" };
    pasting.value = asked;
    const made = await askJudge((judge) => judge.generate(exercise.id, next, newSeed()));
    if (pasting.value === asked) pasting.value = { ...asked, given: made };
  }
  async function judgeOutput(of: Case): Promise<void> {
    const asked = pasting.value;
    const judged = await askJudge((judge) => judge.judgeOutput(exercise.id, of, output));
    if (pasting.value === asked) pasting.value = { ...asked, report: judged };
  }
  useEffect(() => void (given ?? renew(tier).catch(complain)), []);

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
      {given && (
        <>
          <InputBlock input={given.input} />
          <div class="row">
            <InputButtons id={exercise.id} input={given.input} />
          </div>
          <label class="field">
            <span>{w.pasted}</span>
            <textarea
              rows={4}
              wrap="off"
              spellcheck={false}
              value={output}
              onInput={({ currentTarget }) => {
                pasting.value = { tier, given, output: currentTarget.value };
              }}
            />
          </label>
          <div class="row">
            <button
              type="button"
              class="primary"
              onClick={() => judgeOutput(given).catch(complain)}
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
          report && <ReportView report={report} onWatch={props.onWatch} />
        )}
      </div>
    </>
  );
}
