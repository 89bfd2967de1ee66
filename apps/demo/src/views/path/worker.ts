import type { Scenes } from "@gridwave/formats/scenes";
import { Random } from "@gridwave/judge/random";
import { presetTask } from "../../worker/scene-tasks";
import { serve } from "../../worker/serve";
import { analyse } from "./analysis";
import { countryside, presets } from "./presets";

function randomise(scene: Scenes["path"], seed: number): Scenes["path"] {
  return {
    ...scene,
    grid: countryside(scene.grid, scene, new Random(seed)),
    georeference: undefined,
  };
}

serve({ analyse, preset: presetTask(presets), randomise });
