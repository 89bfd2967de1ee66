import { HEADINGS, VERDICTS } from "@gridwave/judge";
import type { JSX } from "preact";
import { start } from "../state/jobs";
import { fileNameOf } from "../state/program-files";
import type { Checked, Result, TestRun } from "../state/results";
import type { Workspace } from "../state/workspace";
import { say, words } from "../words/words";
import { Command } from "./command";
import { CutOutput, Errors, ReportView, Verdict } from "./report-view";
import { TextBlock } from "./text-block";
import { Watch } from "./watch";

/** Below this, scaling changes too little to be worth a sentence. */
const NOTABLE_SLOWDOWN = 1.2;

interface ResultViewProps {
  workspace: Workspace;
  result: Result;
}

/** What came of a run or a check. */
export function ResultView({ workspace, result }: ResultViewProps): JSX.Element {
  const w = words.value;
  const editor = workspace.editors[result.language];
  const onLine = (line: number): void => editor.showLine(line);
  const file = fileNameOf(workspace, result.language);
  const command = <Command lead={w.useCli} id={workspace.exercise.id} file={file} />;
  const edited = editor.source.value !== result.source && <p class="aside">{w.edited}</p>;

  const testRunView = ({
    sample,
    input,
    run,
    expected,
    report,
    brokenRule,
  }: TestRun): JSX.Element => {
    const verdict = report?.verdict ?? (run.ending === "exited" ? undefined : run.ending);
    const said = !verdict ? w.ran : verdict === "no-failure" ? w.right : say(VERDICTS[verdict]);
    const [failure] = report?.failures ?? [];
    const remarks = [run.reason, brokenRule, failure?.complaint, failure?.mistakes[0]?.message];
    return (
      <section class="stack" key={sample}>
        <Verdict verdict={verdict} text={`${sample ? w.sample(sample) : w.ownInput}: ${said}`} />
        {brokenRule && <p>{w.brokenRule}</p>}
        {remarks.map((remark) => remark && <p key={remark.en}>{say(remark)}</p>)}
        <div class="blocks">
          <TextBlock title={say(HEADINGS.input)} text={input} />
          {expected && <TextBlock title={say(HEADINGS.expected)} text={expected} />}
          <TextBlock title={say(HEADINGS.actual)} text={run.output} kind="actual" />
        </div>
        <CutOutput ending={run.ending} />
        <Errors text={run.errors} onLine={onLine} />
        {failure && <Watch id={workspace.exercise.id} failure={failure} />}
        {run.reason && command}
      </section>
    );
  };

  const checkView = ({ report, hadFailedBefore, untoldErrors, slowdown = 1 }: Checked) => (
    <>
      <ReportView report={report} onLine={onLine} onUse={(input) => workspace.setOwnInput(input)} />
      {report.verdict === "cannot-tell" && (
        <>
          <Errors text={untoldErrors ?? ""} onLine={onLine} />
          {command}
        </>
      )}
      {hadFailedBefore && <p class="aside">{w.failedBefore}</p>}
      {slowdown > NOTABLE_SLOWDOWN && <p class="aside">{w.scaled(slowdown.toFixed(1))}</p>}
    </>
  );

  if (result.kind === "stopped") return <Verdict text={w.stopped} />;
  if (result.kind === "ran" || result.kind === "checked") {
    return (
      <>
        {edited}
        {result.kind === "ran" ? result.testRuns.map(testRunView) : checkView(result)}
      </>
    );
  }
  return (
    <>
      <Verdict verdict="cannot-tell" text={w[result.kind]} />
      {result.kind === "notStarted" && <p class="detail">{result.detail}</p>}
      <div class="row">
        <button type="button" onClick={() => start(workspace, result.job)}>
          {w.retry}
        </button>
      </div>
      {result.kind === "notStarted" && command}
    </>
  );
}
