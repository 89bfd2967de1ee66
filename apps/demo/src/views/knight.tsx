import { spellIndex } from "@gridwave/formats/paint";
import type { JSX } from "preact";
import { mix } from "../canvas/palette";
import { waveColours } from "../canvas/wave-colours";
import { Workbench } from "../components/workbench";
import { momentOf, trailOf } from "../state/moment";
import { palette, words } from "../state/preferences";
import type { Session } from "../state/session";
import { failureOf, SizeFields } from "./grid/grid-parts";
import { GridStage } from "./grid/grid-stage";
import { depthLabel, useWalls } from "./grid/walls";

export function KnightView({ session }: { session: Session }): JSX.Element {
  const w = words.value;
  const desk = session.desks.knight;
  const {
    scene: { grid },
    analysis: { outcome, replay },
  } = desk.solved.value;
  const { brush, ...editing } = useWalls(desk, "blocked");
  const moment = replay && momentOf(replay, desk.step.value);
  const isRoute = moment?.isLast ?? true;
  const { wall, floor, muted } = palette.value;
  const waveAt = waveColours(moment, palette.value);
  const { cols, values } = grid;

  function colourAt(square: number): number {
    if (values[square] !== 0) return wall;
    const colour = waveAt(square) || floor;
    return (Math.floor(square / cols) + (square % cols)) & 1 ? mix(colour, muted, 0.16) : colour;
  }

  return (
    <Workbench
      session={session}
      answer={
        outcome.status === "found"
          ? { headline: w.moves(outcome.route.length - 1), meaning: w.movesMean }
          : failureOf(desk, outcome, w.noJumps)
      }
      extent={{ width: cols, height: grid.rows }}
      {...editing}
      legend={["route", "queued", "seen", "blocked"]}
      keys={w.wallKeys}
      moment={moment}
      spell={(square) => spellIndex(grid, square)}
      settings={<SizeFields desk={desk} fill="zero" />}
    >
      <GridStage
        desk={desk}
        brush={brush}
        label={w.board}
        look={{
          colourAt,
          labelAt: (square) => depthLabel(moment, square),
          labelLength: String(replay?.layers.length).length,
          line: moment && !isRoute ? trailOf(moment, values.length) : outcome.route,
          isRoute,
        }}
      />
    </Workbench>
  );
}
