import { spellCell } from "@gridwave/formats/paint";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AnswerList } from "../../components/answer-list";
import { NumberField } from "../../components/field";
import { type Trips, tripAt } from "../../search/trips";
import { brief } from "../../words/numbers";
import type { PathEditor } from "./answer";
import { viewWords } from "./words";

/** The lines of a Moving AI scenario, each of which places the ends. */
export function TripList({ editor, trips }: { editor: PathEditor; trips: Trips }): JSX.Element {
  const w = viewWords.value;
  const { lengths } = trips;
  const [picked, setPicked] = useState(0);
  const [from, to] = [editor.scene.from, editor.scene.to].map(spellCell);
  const isShown = (index: number): boolean => {
    const trip = tripAt(trips, index);
    return spellCell(trip.from) === from && spellCell(trip.to) === to;
  };
  const found = isShown(picked) ? picked : lengths.findIndex((_, index) => isShown(index));
  const chosen = found < 0 ? undefined : found;

  function show(index: number): void {
    setPicked(index);
    editor.edit(tripAt(trips, index));
  }

  return (
    <AnswerList
      title={w.trips}
      answers={lengths}
      labelOf={(index) => `${index + 1}: ${Number(lengths[index].toFixed(2))}`}
      chosen={chosen}
      onChoose={show}
      fileName="lengths.txt"
    >
      <div class="fields">
        <NumberField
          label={w.goToTrip}
          value={chosen === undefined ? undefined : chosen + 1}
          isWhole
          min={1}
          max={lengths.length}
          onChange={(number) => show(number - 1)}
        />
        <p class="aside wide">
          {chosen !== undefined && w.tripIs(chosen + 1, brief(lengths[chosen]))} {w.xFirst}
        </p>
      </div>
    </AnswerList>
  );
}
