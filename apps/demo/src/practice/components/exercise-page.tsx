import { EXERCISES, type Exercise } from "@gridwave/judge";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Chip } from "../../components/controls";
import { CHOICES } from "../languages";
import { start, stop } from "../state/jobs";
import { EXTENSIONS, openProgram } from "../state/program-files";
import { Workspace } from "../state/workspace";
import { say, words } from "../words/words";
import { CompiledPanel } from "./compiled-panel";
import { Standing } from "./exercise-list";
import { FileButton } from "./file-button";
import { Heading } from "./heading";
import { ProgramPanel } from "./program-panel";
import { Statement } from "./statement";

export function ExercisePage({ exercise }: { exercise: Exercise }): JSX.Element {
  const w = words.value;
  const [workspace, setWorkspace] = useState<Workspace>();
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    Workspace.open(exercise).then(setWorkspace, () => setHasFailed(true));
  }, [exercise]);
  const at = EXERCISES.indexOf(exercise);
  const [previous, next] = [EXERCISES[at - 1], EXERCISES[at + 1]];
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
        {workspace && <Submission workspace={workspace} />}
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

function Submission({ workspace }: { workspace: Workspace }): JSX.Element {
  const w = words.value;
  const choice = workspace.choice.value;
  useLayoutEffect(() => listenForPrograms(workspace), [workspace]);
  // A job ends when its editor leaves the page.
  useLayoutEffect(() => stop, [choice]);
  return (
    <section class="card submission">
      <div class="row spread">
        <fieldset class="row" aria-label={w.language}>
          {CHOICES.map((key) => (
            <Chip
              key={key}
              label={w.choices[key]}
              isPressed={key === choice}
              onClick={() => workspace.choose(key)}
            />
          ))}
        </fieldset>
        <FileButton
          label={w.open}
          extensions={[...Object.values(EXTENSIONS).flat(), "txt"]}
          onOpen={(file) => openProgram(workspace, file)}
        />
      </div>
      {choice === "compiled" ? (
        <CompiledPanel workspace={workspace} />
      ) : (
        <ProgramPanel workspace={workspace} language={choice} />
      )}
    </section>
  );
}

/** Takes a dropped program and the keys that run one, anywhere on the page. Returns how to stop. */
function listenForPrograms(workspace: Workspace): () => void {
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
  addEventListener("drop", onDrop, { signal });
  addEventListener("keydown", onKeyDown, { signal });
  return () => listening.abort();
}
