import type { Band } from "@gridwave/core";
import { spellIndex } from "@gridwave/formats/paint";
import { asTyped, difference } from "@gridwave/formats/problems";
import type { JSX } from "preact";
import { NumberField } from "../../components/controls";
import { type Answer, Workbench } from "../../components/workbench";
import type { Desk } from "../../state/desk";
import { palette, words } from "../../state/preferences";
import type { Session } from "../../state/session";
import { DiagonalField, failureOf, SizeFields } from "../grid/grid-parts";
import { GridStage } from "../grid/grid-stage";
import { Bisection } from "./bisection";
import { useHeightTools } from "./height-tools";
import { heightLook, shortValue } from "./look";
import { narrateWindow } from "./narration";
import { usePosition } from "./position";
import { Profile } from "./profile";
import { RAMP, WindowSlider } from "./window-slider";

export function MinRangeView({ session }: { session: Session }): JSX.Element {
  const w = words.value;
  const desk = session.desks["min-range"];
  const solved = desk.solved.value;
  const {
    scene: { grid },
    analysis: { extent },
  } = solved;
  const position = usePosition(desk, session.report);
  const { brush, ...editing } = useHeightTools(desk);

  return (
    <Workbench
      session={session}
      answer={answerOf(desk)}
      extent={{ width: grid.cols, height: grid.rows }}
      {...editing}
      scale={
        <li class="scale">
          {shortValue(extent.low, grid.values)}
          <span style={{ background: RAMP }} />
          {shortValue(extent.high, grid.values)}
        </li>
      }
      legend={position.isAnswer ? ["route", "outside"] : ["outside", "queued", "fence"]}
      keys={w.heightKeys}
      moment={position.moment}
      lastStep={position.lastStep}
      isLoading={position.isLoading}
      narration={narrateWindow(w, solved, position)}
      spell={(cell) => spellIndex(grid, cell)}
      insight={
        <>
          <WindowSlider desk={desk} window={position.window} />
          <Bisection desk={desk} position={position} />
          <Profile solved={solved} />
        </>
      }
      settings={<Settings desk={desk} />}
    >
      <GridStage
        desk={desk}
        brush={brush}
        label={w.board}
        look={heightLook(solved, position, palette.value)}
      />
    </Workbench>
  );
}

function answerOf(desk: Desk<"min-range">): Answer {
  const w = words.value;
  const {
    scene: {
      grid: { values },
    },
    analysis: { found, outcome },
  } = desk.solved.value;
  if (!found) return failureOf(desk, outcome, w.noWindow);
  const rangeOf = ({ low, high }: Band): number => difference(high, low, values);
  const [range, least] = [rangeOf(found.window), rangeOf(found.best)];
  const [low, high] = [found.window.low, found.window.high].map((value) => asTyped(value, values));
  const claim = least < range ? w.leastWithoutSlack(least) : w.nothingNarrower;
  return {
    headline: w.range(range),
    meaning: `${w.rangeMeans(low, high, outcome.route.length - 1)} ${claim}`,
  };
}

function Settings({ desk }: { desk: Desk<"min-range"> }): JSX.Element {
  const w = words.value;
  return (
    <>
      <SizeFields desk={desk} fill="edge" />
      <DiagonalField value={desk.scene.diagonal} onChange={(diagonal) => desk.edit({ diagonal })} />
      {(["maxStep", "slack"] as const).map((option) => (
        <NumberField
          key={option}
          label={w[option]}
          value={desk.scene[option]}
          min={0}
          placeholder={w.none}
          onChange={(value) => desk.edit({ [option]: value })}
          onClear={() => desk.edit({ [option]: undefined })}
        />
      ))}
    </>
  );
}
