import { exerciseNamed, type Failure, failedCase, replayOf } from "@gridwave/judge";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { words } from "../words/words";
import { ReplayPlayer } from "./replay-player";

interface WatchProps {
  id: string;
  failure: Failure;
}

/** A button that unfolds the right search on a failing input. */
export function Watch(props: WatchProps): JSX.Element {
  const [isShown, setIsShown] = useState(false);
  return (
    // The report around it is read out as it changes, and a player changes all the time.
    <div class="stack watch" aria-live="off">
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-expanded={isShown}
          onClick={() => setIsShown(!isShown)}
        >
          {words.value.watch}
        </button>
      </div>
      {isShown && <CasePlayer key={props.failure.input} {...props} />}
    </div>
  );
}

function CasePlayer({ id, failure }: WatchProps): JSX.Element {
  const w = words.value;
  const exercise = exerciseNamed(id);
  const { count, failed } = failedCase(exercise, failure);
  const [which, setWhich] = useState<number | "sample">(failed);
  const replay = useMemo(
    () =>
      which === "sample"
        ? replayOf(exercise, exercise.samples[0])
        : replayOf(exercise, failure.input, which),
    [exercise, failure.input, which],
  );
  return (
    <>
      {count > 1 && (
        <select
          aria-label={w.whichCase}
          value={which}
          onChange={({ currentTarget }) => setWhich(Number(currentTarget.value))}
        >
          {Array.from({ length: count }, (_, at) => (
            <option key={at} value={at}>
              {w.caseName(at + 1, at === failed)}
            </option>
          ))}
        </select>
      )}
      {which === "sample" && <p>{w.onSample}</p>}
      {replay ? (
        <ReplayPlayer key={which} replay={replay} />
      ) : (
        <div class="row">
          <p role="status">{w.tooBigToPlay}</p>
          <button type="button" onClick={() => setWhich("sample")}>
            {w.watchSample}
          </button>
        </div>
      )}
    </>
  );
}
