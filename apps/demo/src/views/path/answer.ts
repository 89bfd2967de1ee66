import { spellCell } from "@gridwave/formats/paint";
import type { Scenes } from "@gridwave/formats/scenes";
import type { Answer } from "../../components/workbench";
import type { Editor } from "../../state/editor";
import { brief } from "../../words/numbers";
import { failureOf } from "../grid/grid-parts";
import type { Analysis } from "./analysis";
import { costOf } from "./cost-replay";
import { viewWords } from "./words";

export type PathEditor = Editor<Scenes["path"], Analysis>;

export function answerOf(editor: PathEditor): Answer {
  const w = viewWords.value;
  const { scene, analysis } = editor.solved.value;
  const { outcome, cost, shape } = analysis;
  const { size = 1 } = scene;
  if (outcome.status !== "found") {
    const failure = failureOf(editor, outcome, { meaning: size > 1 ? w.noGap(size) : w.walledIn });
    const { blocked } = outcome;
    if (!blocked || size === 1) return failure;
    const misfit = w.doesNotFit(size, blocked.end, spellCell(blocked.cell));
    return { ...failure, meaning: blocked.nearest ? misfit : w.fitsNowhere(size) };
  }
  const rounded = (length: number): number => Number(length.toFixed(2));
  const sentences = [
    scene.turnCost && w.turns(shape.turns, brief(shape.turns * scene.turnCost)),
    shape.straight && w.lengths(rounded(shape.straight.length), rounded(shape.length)),
    ...onSearches(analysis),
  ];
  return { headline: w.cost(brief(cost)), meaning: sentences.filter(Boolean).join(" ") };
}

function onSearches({ outcome, cost, replays }: Analysis): string[] {
  const w = viewWords.value;
  if (replays.length === 0) return [w.cheapest(outcome.route.length - 1)];
  const [bfs, dijkstra, aStar] = replays;
  // Sums of √2 in another order differ in their last digits.
  const isDearer = costOf(bfs) > cost * (1 + 1e-9);
  return [
    isDearer ? w.bfsPaysMore(brief(costOf(bfs))) : w.bfsPaysSame,
    w.visits(aStar.order.length, dijkstra.order.length),
  ];
}
