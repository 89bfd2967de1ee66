import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { depthAt, type Frame } from "../search/frame";
import { words } from "../state/preferences";
import type { StateKind } from "../words/en";
import { grouped } from "../words/numbers";

/** More than fit on a line. */
export const MAX_QUEUE_SHOWN = 24;

type Spell = (state: number) => string;

/** What is said and shown of a search at the playback's position. */
export interface Commentary {
  readonly lastStep: number;
  readonly narration: string;
  readonly queue: JSX.Element;
}

export function commentaryOf(frame: Frame | undefined, spell: Spell, kind: StateKind): Commentary {
  const { replay, head = 0, tail = 0, added = 0 } = frame ?? {};
  const front = replay?.order.subarray(head, Math.min(tail, head + MAX_QUEUE_SHOWN)) ?? [];
  const entries = Array.from(front, (state, at) => ({
    text: spell(state),
    isNew: head + at >= tail - added,
  }));
  return {
    lastStep: replay?.steps ?? 0,
    narration: frame ? narrate(frame, spell, kind) : words.value.tooManyStates,
    queue: <Queue length={tail - head} front={entries} />,
  };
}

export function narrate(
  { replay, head, added, isLast }: Frame,
  spell: Spell,
  kind: StateKind,
): string {
  const w = words.value;
  if (replay.order.length === 0) return w.neverBegins;
  if (isLast) return replay.route.length > 0 ? w.goalQueued(replay.route.length - 1) : w.ranDry;
  if (head === 0) return w.begins;
  return w.took(spell(replay.order[head - 1]), depthAt(replay, head - 1), added, kind);
}

/** As much of a queue as fits on a line, from its front, with what this step added set apart. */
export function Queue(props: {
  length: number;
  front: { text: string; isNew: boolean }[];
}): JSX.Element {
  const id = useId();
  return (
    <div class="queue">
      <b id={id}>
        {words.value.queue} ({grouped(props.length)})
      </b>
      <ol aria-labelledby={id}>
        {props.front.map(({ text, isNew }) => (
          <li key={text} class={isNew ? "new" : undefined}>
            {text}
          </li>
        ))}
      </ol>
    </div>
  );
}
