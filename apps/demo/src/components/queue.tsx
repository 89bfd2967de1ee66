import type { JSX } from "preact";
import { depthAt, type Moment } from "../state/moment";
import { words } from "../state/preferences";
import type { Words } from "../words/en";
import { figure } from "../words/figure";

const MAX_SHOWN = 24;

type Spell = (state: number) => string;

export function narrate(w: Words, moment: Moment, spell: Spell): string {
  const { replay, head, added, isLast } = moment;
  if (replay.order.length === 0) return w.neverBegins;
  if (isLast) return replay.route.length > 0 ? w.goalQueued(replay.route.length - 1) : w.ranDry;
  return head === 0
    ? w.begins
    : w.took(spell(replay.order[head - 1]), depthAt(replay, head - 1), added);
}

/** As much of the queue as fits on a line, from its front, with the states that this step added set apart. */
export function Queue({ moment, spell }: { moment?: Moment; spell: Spell }): JSX.Element {
  const w = words.value;
  const { replay, head = 0, tail = 0, added = 0 } = moment ?? {};
  const shown = [...(replay?.order.subarray(head, Math.min(tail, head + MAX_SHOWN)) ?? [])];
  return (
    <div class="queue">
      <b id="queue">
        {w.queue} ({figure(tail - head)})
      </b>
      <ol aria-labelledby="queue">
        {shown.map((state, at) => (
          <li key={state} class={head + at >= tail - added ? "new" : undefined}>
            {spell(state)}
          </li>
        ))}
      </ol>
    </div>
  );
}
