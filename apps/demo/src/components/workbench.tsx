import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Extent, FIT, zoomed } from "../canvas/viewport";
import type { Outcome } from "../search/outcome";
import { isReading } from "../state/address";
import { type Editor, shownEditor } from "../state/editor";
import { language, words } from "../state/preferences";
import type { Introduction, Words } from "../words/en";
import { Chip, IconButton } from "./controls";
import { InAndOut } from "./in-and-out";
import { NoticeUnder } from "./notices";
import { Player } from "./player";
import type { Commentary } from "./queue";

/** One click that would give a route. */
export interface Fix {
  readonly label: string;
  run(): unknown;
}

export interface Answer {
  readonly headline: string;
  readonly meaning: string;
  readonly fixes?: readonly Fix[];
}

interface Props {
  editor: Editor;
  introduction: Introduction;
  answer: Answer;
  /** What must be answered before there is an answer. */
  questions?: ComponentChildren;
  /** What a program must print, for a scene that is one of the judge's problems. */
  judged?: string;
  outcome?: Outcome;
  /** What a link, a file or a text of the scene does not hold. */
  leftOut?: string;
  /** The stages. */
  children: ComponentChildren;
  extent: Extent;
  tools?: ComponentChildren;
  /** What is selected, for a screen reader. */
  selection?: string;
  legend: (keyof Words["legend"])[];
  /** The view's own items of the legend. */
  scale?: ComponentChildren;
  keys: string;
  commentary?: Commentary;
  isLoading?: boolean;
  /** Above the title. */
  kinds?: ComponentChildren;
  insight?: ComponentChildren;
  settings: ComponentChildren;
}

/** The page that the views share. Nothing above the board changes its height with an edit. */
export function Workbench(props: Props): JSX.Element {
  const { editor, commentary } = props;
  const w = words.value;
  const board = useRef<HTMLDivElement>(null);
  const { isBusy: isSolving } = editor;
  // An edit is drawn on the board at once, but until another scene is solved the board is not that one's.
  const isOtherScene =
    editor.scene !== editor.solved.value.scene && !(editor.version.isEdited && isSolving);

  useLayoutEffect(() => {
    shownEditor.value = editor;
    return () => {
      if (shownEditor.value === editor) shownEditor.value = undefined;
      editor.playback.isPlaying.value = false;
    };
  }, [editor]);

  return (
    <main class={isSolving || isReading.value ? "workbench stale" : "workbench"}>
      <Examples {...props} />
      <section class="card work" aria-label={w.board} aria-busy={isSolving || props.isLoading}>
        <Headline {...props} />
        {props.questions}
        <Toolbar {...props} />
        <div
          class={isOtherScene ? "board outdated" : "board"}
          ref={board}
          onPointerDown={holdScroll}
        >
          {props.children}
          {(isSolving || isReading.value) && (
            <p class="solving">{isReading.value ? w.reading : w.solving}</p>
          )}
        </div>
        <NoticeUnder part="board" />
        <p class="unseen" aria-live="polite">
          {props.selection}
        </p>
        <ul class="legend">
          {props.scale}
          {props.legend.map((name) => (
            <li key={name} class={`key-${name}`}>
              {w.legend[name]}
            </li>
          ))}
        </ul>
        {commentary && (
          <>
            <Player playback={editor.playback} lastStep={commentary.lastStep} />
            <p class="narration">{commentary.narration}</p>
            {commentary.queue}
          </>
        )}
        <p class="aside" id="keys">
          {props.keys}
        </p>
      </section>
      {props.insight && <div class="side">{props.insight}</div>}
      <div class={props.insight ? "under" : "side"}>
        <section class="card">
          <h2>{w.settings}</h2>
          <div class="fields">{props.settings}</div>
        </section>
        <InAndOut
          editor={editor}
          board={board}
          outcome={props.outcome}
          leftOut={props.leftOut}
          hasJudgeText={props.judged !== undefined}
        />
      </div>
    </main>
  );
}

/** An edit ends a notice. If that shortened the page, the board could slide under the pointer. */
function holdScroll(): void {
  const { style } = document.body;
  style.minHeight = `${Math.floor(scrollY + document.documentElement.clientHeight)}px`;
  addEventListener("scroll", () => style.removeProperty("min-height"), { once: true });
}

function Headline({ editor, answer, judged }: Props): JSX.Element {
  const w = words.value;
  const title = useRef<HTMLElement>(null);
  const failure = editor.failure.value;
  const {
    headline,
    meaning,
    fixes = [],
  }: Answer = failure
    ? {
        headline: w.notSolved,
        meaning: failure[language.value],
        fixes: [{ label: w.tryAgain, run: () => editor.solve() }],
      }
    : answer;

  const shouldRevealAnswer = editor.shouldRevealAnswer.value;
  useEffect(() => {
    if (!shouldRevealAnswer || !title.current) return;
    editor.shouldRevealAnswer.value = false;
    title.current.focus({ preventScroll: true });
    const { top } = title.current.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 4) title.current.scrollIntoView();
  }, [editor, shouldRevealAnswer]);

  return (
    <div class="answer" aria-live="polite">
      <strong ref={title} tabIndex={-1}>
        {headline}
      </strong>
      <p class="meaning">
        {meaning}{" "}
        {fixes.map(({ label, run }) => (
          <button type="button" key={label} onClick={() => (failure || !editor.isSolving) && run()}>
            {label}
          </button>
        ))}
      </p>
      {judged !== undefined && !failure && (
        <p class="judged">
          {w.judged} <code>{judged}</code>
        </p>
      )}
    </div>
  );
}

function Examples({ editor, introduction, kinds }: Props): JSX.Element {
  const w = words.value;
  const { preset, isEdited } = editor.version;
  const examples = Object.entries(introduction.presets);
  const lesson = examples.find(([id]) => id === preset)?.[1][1];
  return (
    <section class="introduction">
      {kinds}
      <h1>{introduction.title}</h1>
      <p>{introduction.statement}</p>
      <fieldset class="row" aria-label={w.examples}>
        {examples.map(([id, [name]]) => (
          <Chip
            key={id}
            label={name}
            isPressed={id === preset && !isEdited}
            onClick={() => editor.choosePreset(id)}
          />
        ))}
      </fieldset>
      {lesson && (
        <p class="lesson">
          <small>{isEdited ? w.lessonBeforeEdits : w.lesson}</small> {lesson}
        </p>
      )}
    </section>
  );
}

function Toolbar({ editor, tools, extent }: Props): JSX.Element {
  const { viewport } = editor;
  const zoom = (factor: number) => (): void => {
    viewport.value = zoomed(viewport.value, extent, factor);
  };
  const isFitted = viewport.value.zoom === 1;
  return (
    <fieldset class="toolbar" aria-label={words.value.tools}>
      <div class="row tools">{tools}</div>
      <div class="row">
        <IconButton name="undo" isIdle={!editor.canTravel(-1)} onClick={() => editor.travel(-1)} />
        <IconButton name="redo" isIdle={!editor.canTravel(1)} onClick={() => editor.travel(1)} />
        <IconButton name="randomise" onClick={() => editor.randomise()} />
        <span class="spacer" />
        <IconButton name="zoomOut" isIdle={isFitted} onClick={zoom(1 / 2)} />
        <IconButton name="zoomIn" onClick={zoom(2)} />
        <IconButton name="fit" isIdle={isFitted} onClick={() => (viewport.value = FIT)} />
      </div>
    </fieldset>
  );
}
