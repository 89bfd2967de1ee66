import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NoticeUnder } from "../../components/notices";
import { download } from "../../state/saving";
import type { Runnable } from "../run/protocol";
import { start, stop } from "../state/jobs";
import { fileNameOf, replaceProgram } from "../state/program-files";
import type { Activity } from "../state/results";
import { starterFor, type Workspace } from "../state/workspace";
import { words } from "../words/words";
import { Misplaced } from "./misplaced";
import { ResultView } from "./result-view";
import { Versions } from "./versions";

interface ProgramPanelProps {
  workspace: Workspace;
  language: Runnable;
}

export function ProgramPanel({ workspace, language }: ProgramPanelProps): JSX.Element {
  const w = words.value;
  const editor = workspace.editors[language];
  const [activity, result] = [workspace.activity.value, workspace.result.value];
  const hasResult = result !== undefined;
  const holder = useRef<HTMLDivElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(editor.view.dom), [editor]);
  useLayoutEffect(() => {
    if (hasResult) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [hasResult]);

  const save = (): void =>
    download(new Blob([editor.source.value]), fileNameOf(workspace, language));
  const startOver = (): void => {
    const starter = starterFor(workspace.exercise, language);
    replaceProgram(workspace, language, starter, () => words.value.startedOver);
  };
  return (
    <>
      <h2 class="unseen" id="program-label">
        {w.program}
      </h2>
      <div class="editor" ref={holder} />
      <p class="aside keys" id="program-help">
        {w.keys}
      </p>
      <label class="field">
        <span>{w.ownInput}</span>
        <textarea
          rows={2}
          wrap="off"
          spellcheck={false}
          placeholder={w.ownInputHelp}
          value={workspace.ownInput.value}
          onInput={({ currentTarget }) => workspace.setOwnInput(currentTarget.value)}
        />
      </label>
      <div class="row spread">
        {/* A button that is merely marked as disabled keeps the focus. */}
        <div class="row">
          <button type="button" aria-disabled={!!activity} onClick={() => start(workspace, "run")}>
            {w.run}
          </button>
          <button
            type="button"
            class="primary"
            aria-disabled={!!activity}
            onClick={() => start(workspace, "check")}
          >
            {w.check}
          </button>
          <button type="button" aria-disabled={!activity} onClick={stop}>
            {w.stop}
          </button>
        </div>
        <div class="row">
          <button type="button" onClick={save}>
            {w.download}
          </button>
          <button type="button" onClick={startOver}>
            {w.startOver}
          </button>
        </div>
      </div>
      <NoticeUnder part="board" />
      <div
        ref={outcome}
        class="stack result"
        role="status"
        aria-atomic="false"
        aria-busy={!!activity && !hasResult}
      >
        <Misplaced workspace={workspace} language={language} />
        {activity && <Meter activity={activity} />}
        {result?.language === language && <ResultView workspace={workspace} result={result} />}
      </div>
      <Versions workspace={workspace} language={language} />
    </>
  );
}

function Meter({ activity }: { activity: Activity }): JSX.Element {
  const w = words.value;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  const label =
    activity.stage === "downloading"
      ? w.downloading(megabytes(activity.done), megabytes(activity.total))
      : activity.stage === "cases" || activity.stage === "proving"
        ? w[activity.stage](activity.done, activity.total)
        : w[activity.stage];
  return (
    <p class="meter">
      {/* An endless bar's animation would take processor time from the program. */}
      {"done" in activity && (
        <progress aria-label={label} value={activity.done} max={activity.total} />
      )}
      {label}
    </p>
  );
}
