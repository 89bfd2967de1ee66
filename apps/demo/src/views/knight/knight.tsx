import { spellIndex } from "@gridwave/formats/paint";
import type { Scenes } from "@gridwave/formats/scenes";
import type { FunctionComponent, JSX } from "preact";
import { mix } from "../../canvas/palette";
import { waveColours } from "../../canvas/wave-colours";
import { commentaryOf } from "../../components/queue";
import { loadView } from "../../components/view";
import { Workbench } from "../../components/workbench";
import { frameAt, wayOf } from "../../search/frame";
import { judgedOf } from "../../search/outcome";
import type { Editor } from "../../state/editor";
import { palette, words } from "../../state/preferences";
import { failureOf, GridFields } from "../grid/grid-parts";
import { GridStage } from "../grid/grid-stage";
import { depthLabel, wallTools } from "../grid/walls";
import type { Analysis } from "./analysis";
import { CaseList } from "./case-list";
import { viewWords } from "./words";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const load = (): Promise<FunctionComponent> => loadView("knight", spawn, KnightView);

function KnightView({ editor }: { editor: Editor<Scenes["knight"], Analysis> }): JSX.Element {
  const w = viewWords.value;
  const {
    scene: { grid },
    analysis: { outcome, replay },
  } = editor.solved.value;
  const { brush, ...editing } = wallTools(editor, "blocked");
  const frame = replay && frameAt(replay, editor.playback.step.value);
  const isRoute = frame?.isLast ?? true;
  const { wall, floor, muted } = palette.value;
  const waveAt = waveColours(frame, palette.value);
  const { cols, values } = grid;
  const { cases } = editor.version;

  function colourAt(square: number): number {
    if (values[square] !== 0) return wall;
    const colour = waveAt(square) || floor;
    return (Math.floor(square / cols) + (square % cols)) & 1 ? mix(colour, muted, 0.16) : colour;
  }

  return (
    <Workbench
      editor={editor}
      introduction={w.introduction}
      answer={
        outcome.status === "found"
          ? { headline: w.moves(outcome.route.length - 1), meaning: w.movesMean }
          : failureOf(editor, outcome, { meaning: w.noJumps })
      }
      judged={judgedOf(outcome, outcome.route.length - 1)}
      extent={{ width: cols, height: grid.rows }}
      {...editing}
      legend={["route", "queued", "seen", "blocked"]}
      keys={words.value.wallKeys}
      commentary={commentaryOf(frame, (square) => spellIndex(grid, square), "square")}
      leftOut={cases && w.onlyCase(cases.shown + 1, cases.answers.length)}
      insight={cases && <CaseList editor={editor} cases={cases} />}
      settings={<GridFields editor={editor} fill={0} />}
    >
      <GridStage
        editor={editor}
        brush={brush}
        label={words.value.board}
        look={{
          colourAt,
          labelAt: (square) => depthLabel(frame, square),
          labelLength: String(replay?.layers.length).length,
          line: frame && !isRoute ? wayOf(frame, values.length) : outcome.route,
          isRoute,
        }}
      />
    </Workbench>
  );
}
