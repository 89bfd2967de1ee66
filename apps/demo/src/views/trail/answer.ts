import { DEFAULT_MAX_SLOPE } from "@gridwave/core/checks";
import { spellCell } from "@gridwave/formats/paint";
import type { NoTrail } from "@gridwave/formats/problems";
import type { Scenes } from "@gridwave/formats/scenes";
import type { Answer, Fix } from "../../components/workbench";
import type { Editor } from "../../state/editor";
import { words } from "../../state/preferences";
import { letterOf, type Pin } from "../grid/grid-editor";
import { movingEnd } from "../grid/grid-parts";
import type { Analysis } from "./analysis";
import { viewWords } from "./words";

export type TrailEditor = Editor<Scenes["trail"], Analysis>;

export function answerOf(editor: TrailEditor): Answer {
  const [w, shared] = [viewWords.value, words.value];
  const { scene, analysis, isSketch } = editor.solved.value;
  const { refusal, trail, noTrail } = analysis;
  if (isSketch && !editor.version.isUnasked) return { headline: shared.solving, meaning: "" };
  if (isSketch) {
    const fixes = [{ label: w.searchAnyway, run: () => editor.edit({}) }];
    return { headline: shared.notSolved, meaning: w.largeMap, fixes };
  }
  if (refusal)
    return { headline: shared.notSolved, meaning: refusal.questions?.length ? w.waiting : "" };
  if (noTrail) return { headline: shared.noRoute, ...explain(editor, noTrail) };
  if (!trail) return { headline: shared.unknown, meaning: shared.gaveUp };
  return {
    headline: w.time(trail.minutes),
    meaning: `${w.best[scene.minimize]} ${w.measures(trail)}`,
  };
}

/** Where a stage begins and ends. */
export function pinsOf({ via = [] }: Scenes["trail"], stage = 0): [Pin, Pin] {
  return [stage > 0 ? stage - 1 : "from", stage < via.length ? stage : "to"];
}

/** Each reason that there is no trail, with the click that lifts it. */
function explain(editor: TrailEditor, noTrail: NoTrail): Omit<Answer, "headline"> {
  const w = viewWords.value;
  const { scene } = editor.solved.value;
  const { maxGrade = 0, maxSlope = DEFAULT_MAX_SLOPE } = scene;
  const { stage, blocked, isWater, leastGrade, leastSlope } = noTrail;
  const [from, to] = pinsOf(scene, stage);
  const reasons: string[] = [];
  const fixes: Fix[] = [];
  const offer = (label: string, change: Partial<Scenes["trail"]>): unknown =>
    fixes.push({ label, run: () => editor.edit(change) });

  if (blocked) {
    const { end, obstacle, slope } = blocked;
    const pin = { from, to }[end];
    const cell = spellCell(blocked.cell);
    if (obstacle === "slope") reasons.push(w.onSlope(pin, cell, slope, maxSlope));
    else reasons.push((obstacle === "water" ? w.inWater : w.onNoData)(pin, cell));
    fixes.push(...movingEnd(editor, blocked, pin));
  }
  if (isWater) {
    if (!blocked) reasons.push(w.waterBars);
    offer(w.crossWater, { crossWater: true });
  }
  if (leastGrade !== undefined) {
    reasons.push(w.gradeBars(maxGrade));
    offer(w.allowGrade(leastGrade), { maxGrade: leastGrade });
  }
  if (leastSlope !== undefined) {
    if (!blocked) reasons.push(w.slopeBars(maxSlope));
    offer(w.allowSlope(leastSlope), { maxSlope: leastSlope });
  }
  if (reasons.length === 0) reasons.push(w.noGround(letterOf(from), letterOf(to)));
  if (stage !== undefined) reasons.unshift(w.noStage(stage, letterOf(from), letterOf(to)));
  return { meaning: reasons.join(" "), fixes };
}
