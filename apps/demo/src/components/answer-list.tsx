import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shownEditor } from "../state/editor";
import { writer } from "../state/files";
import { failureNotice } from "../state/notice";
import { words } from "../state/preferences";
import { download, whenDrawn } from "../state/saving";
import { grouped } from "../words/numbers";
import { Chip } from "./controls";

const PAGE = 24;

interface Props {
  title: string;
  answers: Int32Array | Float64Array;
  labelOf(index: number): string;
  chosen: number | undefined;
  onChoose(index: number): void;
  fileName: string;
  /** A way to look one up. */
  children: ComponentChildren;
}

/** An answer that has a line for each vertex or case: a page at a time, and whole as a file. */
export function AnswerList(props: Props): JSX.Element {
  const w = words.value;
  const { answers, chosen } = props;
  const [wanted, setPage] = useState(0);
  useLayoutEffect(() => {
    if (chosen !== undefined) setPage(Math.floor(chosen / PAGE));
  }, [chosen]);
  const lastPage = Math.ceil(answers.length / PAGE) - 1;
  const page = Math.min(wanted, lastPage);
  const indices = [...answers.subarray(page * PAGE, (page + 1) * PAGE).keys()].map(
    (at) => page * PAGE + at,
  );

  const turn = (label: string, to: number): JSX.Element => {
    const isIdle = to < 0 || to > lastPage;
    return (
      <button type="button" aria-disabled={isIdle} onClick={() => isIdle || setPage(to)}>
        {label}
      </button>
    );
  };
  const latest = useRef(answers);
  latest.current = answers;
  async function save(): Promise<void> {
    const editor = shownEditor.value;
    if (!editor || !(await whenDrawn(editor))) return;
    await writer.run("answersFile", latest.current).then(
      (file) => download(file, props.fileName),
      (error) => editor.notify(failureNotice(error)),
    );
  }

  return (
    <section class="card answers">
      <h2>{props.title}</h2>
      {props.children}
      <ol class="row">
        {indices.map((index) => (
          <li key={index}>
            <Chip
              label={props.labelOf(index)}
              isPressed={index === chosen}
              onClick={() => props.onChoose(index)}
            />
          </li>
        ))}
      </ol>
      <div class="row">
        {lastPage > 0 && (
          <>
            {turn(w.previous, page - 1)}
            <span class="count">
              {grouped(page + 1)} / {grouped(lastPage + 1)}
            </span>
            {turn(w.next, page + 1)}
          </>
        )}
        <button type="button" onClick={save}>
          {w.saveAnswers}
        </button>
      </div>
    </section>
  );
}
