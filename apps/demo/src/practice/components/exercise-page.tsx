import type { ProblemName } from "@gridwave/formats/problems";
import { EXERCISES, type Exercise } from "@gridwave/judge";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Chip } from "../../components/controls";
import { start, stop } from "../state/jobs";
import { EXTENSIONS, openProgram } from "../state/program-files";
import { type Choice, Workspace } from "../state/workspace";
import { say, words } from "../words/words";
import { CompiledPanel } from "./compiled-panel";
import { Standing } from "./exercise-list";
import { Heading } from "./heading";
import { ProgramPanel } from "./program-panel";
import { Statement } from "./statement";

interface ExercisePageProps {
  exercise: Exercise;
  onWatch(problem: ProblemName, input: string): void;
}

export function ExercisePage({ exercise, onWatch }: ExercisePageProps): JSX.Element {
  const w = words.value;
  const [workspace, setWorkspace] = useState<Workspace>();
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    Workspace.open(exercise).then(setWorkspace, () => setHasFailed(true));
  }, [exercise]);
  const at = EXERCISES.indexOf(exercise);
  const [previous, next] = [EXERCISES[at - 1], EXERCISES[at + 1]];
  const { solver } = exercise;
  const watch = solver && ((input: string): void => onWatch(solver, input));
  return (
    <>
      <div class="row title">
        <Heading>
          <span class="number">{exercise.id}</span> {say(exercise.title)}
        </Heading>
        <Standing id={exercise.id} />
        <p class="row links">
          <a href="#practice">{w.all}</a>
          {previous && <a href={`#practice/${previous.id}`}>{w.previous}</a>}
          {next && <a href={`#practice/${next.id}`}>{w.next}</a>}
        </p>
      </div>
      <div class="exercise">
        <Statement exercise={exercise} />
        {workspace && <Submission workspace={workspace} onWatch={watch} />}
        {hasFailed && (
          <p class="notice error" role="alert">
            {w.notDownloaded}
            {/* A browser remembers a failed import until the page is loaded again. */}
            <button type="button" onClick={() => location.reload()}>
              {w.retry}
            </button>
          </p>
        )}
      </div>
    </>
  );
}

function Submission(props: { workspace: Workspace; onWatch?(input: string): void }): JSX.Element {
  const { workspace } = props;
  const w = words.value;
  const choice = workspace.choice.value;
  const labels: [Choice, string][] = [
    ["python", "Python"],
    ["javascript", "JavaScript"],
    ["compiled", w.compiled],
  ];
  useLayoutEffect(() => listenToPage(workspace), [workspace]);
  // A job ends when its editor leaves the page.
  useLayoutEffect(() => stop, [choice]);
  return (
    <section class="card submission">
      <div class="row spread">
        <fieldset class="row" aria-label={w.language}>
          {labels.map(([key, label]) => (
            <Chip
              key={key}
              label={label}
              isPressed={key === choice}
              onClick={() => workspace.choose(key)}
            />
          ))}
        </fieldset>
        <label class="opener">
          {w.open}
          <input
            type="file"
            class="unseen"
            accept={[...Object.values(EXTENSIONS).flat(), "txt"].map((end) => `.${end}`).join()}
            onChange={async ({ currentTarget: input }) => {
              if (input.files?.[0]) await openProgram(workspace, input.files[0]);
              // So that the same file can be opened again after a fix.
              input.value = "";
            }}
          />
        </label>
      </div>
      {choice === "compiled" ? (
        <CompiledPanel {...props} />
      ) : (
        <ProgramPanel {...props} language={choice} />
      )}
    </section>
  );
}

/** Takes a dropped program and the keys that run one, anywhere on the page. Returns how to stop. */
function listenToPage(workspace: Workspace): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openProgram(workspace, file);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    start(workspace, event.shiftKey ? "check" : "run");
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", onDrop, { signal });
  addEventListener("keydown", onKeyDown, { signal });
  return () => listening.abort();
}
