import { chapterStarts, type Frame, frameAt, type Replay } from "@gridwave/judge";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reveal } from "../../components/notices";
import { Player } from "../../components/player";
import { Playback } from "../../state/playback";
import { prefersStillness } from "../../state/preferences";
import { say, words } from "../words/words";
import { ReplayPanels } from "./replay-panels";

const MAX_NAMED = 8;

function fromTheStart(): Playback {
  const playback = new Playback();
  playback.show({ step: 0 });
  playback.isPlaying.value = !prefersStillness();
  return playback;
}

/** Plays the search of any exercise: on a grid, a graph or a number line. */
export function ReplayPlayer({ replay }: { replay: Replay }): JSX.Element {
  const w = words.value;
  const { chapters, panels, lastStep, output } = replay;
  const [playback] = useState(fromTheStart);
  const at = Math.min(playback.step.value, lastStep);
  const frame = frameAt(replay, at);
  const { chapter, step, queue, isOver } = frame;

  const names = useMemo(
    () => new Map(panels.flatMap(({ places }) => places.map(({ state, name }) => [state, name]))),
    [panels],
  );
  const listed = (states: readonly number[]): string => {
    const first = states.slice(0, MAX_NAMED).flatMap((state) => names.get(state) ?? []);
    return [...first.map(say), ...(states.length > MAX_NAMED ? ["…"] : [])].join(" · ");
  };
  function narration(): string {
    const added = listed(step.added.map(({ state }) => state));
    if (step.taken === undefined) return added ? w.starts(added) : w.noStart;
    return (chapter.isRecursive ? w.descends : w.takes)(listed([step.taken]), added);
  }

  return (
    <div class="stack replay" ref={reveal}>
      {chapter.title && (
        <select
          aria-label={w.whichSearch}
          value={chapters.indexOf(chapter)}
          onChange={({ currentTarget }) =>
            playback.show({ step: chapterStarts(replay)[currentTarget.selectedIndex] })
          }
        >
          {chapters.map(({ title }, index) => (
            <option key={index} value={index}>
              {index + 1}/{chapters.length} · {title && say(title)}
            </option>
          ))}
        </select>
      )}
      <ReplayPanels replay={replay} frame={frame} />
      <Legend replay={replay} frame={frame} />
      <Player playback={playback} lastStep={lastStep} />
      <div class="told" aria-live={playback.isPlaying.value ? "off" : "polite"}>
        <p>
          {narration()} {isOver && chapter.outcome && say(chapter.outcome)}
        </p>
        <p class="aside">
          {chapter.isRecursive ? w.calls : w.queue} ({queue.length}) {listed(queue)}
        </p>
        {at === lastStep && (
          <p>
            <strong>{w.answer}:</strong> {output.trimEnd().split("\n").join(" / ")}
          </p>
        )}
      </div>
    </div>
  );
}

function Legend({
  replay: { board, chapters },
  frame,
}: {
  replay: Replay;
  frame: Frame;
}): JSX.Element {
  const { legend } = words.value;
  const hasRoute = board.goal !== undefined || chapters.some(({ goal }) => goal !== undefined);
  const entries = [
    ["taken", legend.taken],
    ["queued", frame.chapter.isRecursive ? words.value.calls : legend.queued],
    ["done", legend.done],
    ...(hasRoute ? [["route", legend.route]] : []),
    ...(board.goal === undefined ? [] : [["goal", legend.goal]]),
    ...("grid" in board && board.solid ? [["solid", say(board.solid)]] : []),
  ];
  return (
    <p class="aside row key">
      {entries.map(([look, meaning]) => (
        <span key={look}>
          <i class={`swatch ${look}`} /> {meaning}
        </span>
      ))}
      {frame.meaning && <span>{say(frame.meaning)}</span>}
    </p>
  );
}
