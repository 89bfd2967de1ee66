import { COURSE, EXERCISES } from "@gridwave/judge";
import type { JSX } from "preact";
import { standings } from "../state/standings";
import { loadWorkFile, saveWorkFile } from "../state/work-file";
import { say, words } from "../words/words";
import { FileButton } from "./file-button";
import { Heading } from "./heading";

export function ExerciseList({ unknown }: { unknown: string | undefined }): JSX.Element {
  const w = words.value;
  const passed = EXERCISES.filter(({ id }) => standings.value[id] === "passed").length;
  return (
    <>
      <div class="stack lead">
        <Heading>{w.title}</Heading>
        {unknown && (
          <p class="notice error" role="alert">
            {w.unknown(unknown)}
          </p>
        )}
        <p>{w.introduction}</p>
        <label class="meter">
          <progress value={passed} max={EXERCISES.length} />
          {w.passedOf(passed, EXERCISES.length)}
        </label>
        <div class="row">
          <button type="button" onClick={saveWorkFile}>
            {w.saveWork}
          </button>
          <FileButton label={w.loadWork} extensions={["json"]} onOpen={loadWorkFile} />
        </div>
        <p class="aside">{w.workHelp}</p>
      </div>
      <div class="course">
        {COURSE.map(({ topic, exercises }) => (
          <section class="card" key={topic.en}>
            <h2>{say(topic)}</h2>
            <ol>
              {exercises.map(({ id, title }) => (
                <li key={id}>
                  <a href={`#practice/${id}`}>
                    <span class="aside">{id}</span> <span>{say(title)}</span> <Standing id={id} />
                  </a>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </>
  );
}

export function Standing({ id }: { id: string }): JSX.Element | undefined {
  const standing = standings.value[id];
  return standing && <span class={`standing ${standing}`}>{words.value.standings[standing]}</span>;
}
