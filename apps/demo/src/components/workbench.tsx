import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Extent, FIT, zoomed } from "../canvas/viewport";
import { END } from "../state/desk";
import type { Moment } from "../state/moment";
import { words } from "../state/preferences";
import type { Session } from "../state/session";
import type { Words } from "../words/en";
import { Chip, IconButton } from "./controls";
import { InAndOut } from "./in-and-out";
import { Player } from "./player";
import { narrate, Queue } from "./queue";

export interface Answer {
  readonly headline: string;
  readonly meaning: string;
  readonly remedy?: ComponentChildren;
}

interface Props {
  session: Session;
  answer: Answer;
  /** The stages. */
  children: ComponentChildren;
  extent: Extent;
  tools?: ComponentChildren;
  /** What is selected, for a screen reader. */
  selection?: string;
  legend: (keyof Words["legend"])[];
  scale?: ComponentChildren;
  keys: string;
  moment?: Moment;
  spell(state: number): string;
  /** Both default to those of the moment's own search. */
  lastStep?: number;
  narration?: string;
  isLoading?: boolean;
  insight?: ComponentChildren;
  settings: ComponentChildren;
}

/** The page that all four views share. */
export function Workbench(props: Props): JSX.Element {
  const { session, answer, moment, spell } = props;
  const { desk } = session;
  const w = words.value;
  const board = useRef<HTMLDivElement>(null);

  return (
    <main>
      <Introduction session={session} />
      <section class="card work" aria-label={w.board} aria-busy={desk.isSolving || props.isLoading}>
        <div class="above">
          <p class="answer" aria-live="polite">
            <strong>{answer.headline}</strong>
            <span>
              {answer.meaning} {answer.remedy}
            </span>
          </p>
          <Toolbar {...props} />
        </div>
        <div
          class="board"
          ref={board}
          onPointerDown={() => holdStill(true)}
          onPointerUp={() => holdStill(false)}
          onPointerCancel={() => holdStill(false)}
        >
          {props.children}
          {desk.isSolving && <p class="solving">{w.solving}</p>}
        </div>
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
        <Player
          step={desk.step}
          lastStep={props.lastStep ?? moment?.replay.steps ?? 0}
          canSkip={desk.step.value !== END || desk.window.value !== undefined}
          onSkip={() => desk.show()}
        />
        <p class="narration">
          {props.narration ?? (moment ? narrate(w, moment, spell) : w.tooManyStates)}
        </p>
        <Queue moment={moment} spell={spell} />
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
        <InAndOut session={session} board={board} />
      </div>
    </main>
  );
}

/** Text that changes above the board would move it under the pointer that is editing it. */
function holdStill(isHeld: boolean): void {
  for (const part of document.querySelectorAll<HTMLElement>(".introduction, .above")) {
    part.style.height = isHeld ? `${part.getBoundingClientRect().height}px` : "";
  }
}

function Introduction({ session }: { session: Session }): JSX.Element {
  const w = words.value;
  const { problem, preset } = session.desk;
  const { title, statement, presets } = w.views[problem];
  const examples = Object.entries<[string, string]>(presets);
  const lesson = examples.find(([id]) => id === preset)?.[1][1];
  return (
    <section class="introduction">
      <h1>{title}</h1>
      <p>{statement}</p>
      <fieldset class="row" aria-label={w.examples}>
        {examples.map(([id, [name]]) => (
          <Chip
            key={id}
            label={name}
            isPressed={id === preset}
            onClick={() => session.choosePreset(id)}
          />
        ))}
      </fieldset>
      {lesson && <p class="lesson">{lesson}</p>}
    </section>
  );
}

function Toolbar({ session, tools, extent }: Props): JSX.Element {
  const { desk } = session;
  const { viewport } = desk;
  const zoom = (factor: number) => (): void => {
    viewport.value = zoomed(viewport.value, extent, factor);
  };
  const isFitted = viewport.value.zoom === 1;
  return (
    <fieldset class="toolbar" aria-label={words.value.tools}>
      <div class="row tools">{tools}</div>
      <div class="row">
        <IconButton name="undo" isIdle={!desk.canTravel(-1)} onClick={() => desk.travel(-1)} />
        <IconButton name="redo" isIdle={!desk.canTravel(1)} onClick={() => desk.travel(1)} />
        <IconButton name="randomise" onClick={() => session.randomise()} />
        <span class="spacer" />
        <IconButton name="zoomOut" isIdle={isFitted} onClick={zoom(1 / 2)} />
        <IconButton name="zoomIn" onClick={zoom(2)} />
        <IconButton name="fit" isIdle={isFitted} onClick={() => (viewport.value = FIT)} />
      </div>
    </fieldset>
  );
}
