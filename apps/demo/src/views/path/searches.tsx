import type { Size } from "@gridwave/core";
import { spellIndex } from "@gridwave/formats/paint";
import type { JSX } from "preact";
import { type Commentary, MAX_QUEUE_SHOWN, Queue } from "../../components/queue";
import { words } from "../../state/preferences";
import { brief, grouped } from "../../words/numbers";
import { type CostReplay, costOf, offersAt, queueAt } from "./cost-replay";
import { shortCost } from "./look";
import { viewWords } from "./words";

/** A search that has ended stays at its last step while the others go on. */
export const stepOf = ({ order }: CostReplay, step: number): number => Math.min(step, order.length);

export function captionOf(replay: CostReplay, step: number): JSX.Element {
  const w = viewWords.value;
  const isFound = step >= replay.order.length && replay.route.length > 0;
  return (
    <>
      <b>{w.strategies[replay.strategy]}:</b>{" "}
      <span>{w.tally(stepOf(replay, step), isFound ? brief(costOf(replay)) : undefined)}</span>
    </>
  );
}

function narrate(size: Size, replay: CostReplay, step: number): string {
  const w = viewWords.value;
  const { order, route, costs } = replay;
  if (order.length === 0) return words.value.neverBegins;
  if (step === 0) return words.value.begins;
  if (step === order.length)
    return route.length > 0
      ? w.arrived(route.length - 1, brief(costOf(replay)))
      : words.value.ranDry;
  const cell = order[step - 1];
  const took = replay.hasHeadings ? w.tookFirst : w.took;
  return took(spellIndex(size, cell), brief(costs[cell]), ...offersAt(replay, step));
}

/** What each search does at a step, and its queue with the key that orders it. */
export function commentaryOn(size: Size, replays: CostReplay[], step: number): Commentary {
  const w = viewWords.value;
  const searches = replays.map((replay) => {
    const at = stepOf(replay, step);
    const { length, front } = queueAt(replay, at, MAX_QUEUE_SHOWN);
    const entries = front.map(({ cell, priority, isNew }) => ({
      text: `${spellIndex(size, cell)} (${shortCost(priority)})`,
      isNew,
    }));
    return (
      <div class="search" key={replay.strategy}>
        <p>
          <b>{w.strategies[replay.strategy]}</b> {narrate(size, replay, at)}
        </p>
        <Queue length={length} front={entries} />
      </div>
    );
  });
  const keys = replays.some((replay) => replay.hasHeadings)
    ? `${w.queueKeys} ${w.headings}`
    : w.queueKeys;
  return {
    lastStep: Math.max(0, ...replays.map(({ order }) => order.length)),
    narration: replays.length > 0 ? keys : words.value.tooManyStates,
    queue: <div class="searches">{searches}</div>,
  };
}

export function Comparison({ replays }: { replays: CostReplay[] }): JSX.Element {
  const w = viewWords.value;
  return (
    <section class="card">
      <h2>{w.comparison}</h2>
      <table class="comparison">
        <thead>
          <tr>
            {w.columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {replays.map((replay) => (
            <tr key={replay.strategy}>
              <th scope="row">{w.strategies[replay.strategy]}</th>
              <td>{grouped(replay.order.length)}</td>
              <td>{replay.route.length > 0 ? grouped(replay.route.length - 1) : "–"}</td>
              <td>{replay.route.length > 0 ? brief(costOf(replay)) : "–"}</td>
              <td>{replay.route.length > 0 ? grouped(replay.shape.turns) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{w.estimate}</p>
    </section>
  );
}
