import type { Scenes } from "@gridwave/formats/scenes";
import { Random } from "@gridwave/judge/random";
import { presetTask } from "../../worker/scene-tasks";
import { serve } from "../../worker/serve";
import { scattered } from "../grid/random-grids";
import { analyse } from "./analysis";
import { presets } from "./presets";

function randomise(scene: Scenes["wall-break"], seed: number): Scenes["wall-break"] {
  const grid = scattered(scene.grid, 0.35, [scene.from, scene.to], new Random(seed));
  return { ...scene, grid, georeference: undefined };
}

serve({ analyse, preset: presetTask(presets), randomise });
