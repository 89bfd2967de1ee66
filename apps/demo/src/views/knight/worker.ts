import { cellAt } from "@gridwave/core";
import type { GridScene } from "@gridwave/formats/scenes";
import { Random } from "@gridwave/judge/random";
import { presetTask } from "../../worker/scene-tasks";
import { serve } from "../../worker/serve";
import { scattered } from "../grid/random-grids";
import { analyse } from "./analysis";
import { presets } from "./presets";

function randomise({ grid }: GridScene, seed: number): GridScene {
  const random = new Random(seed);
  const [from, to] = [0, 1].map(() => cellAt(grid.cols, random.int(0, grid.values.length - 1)));
  return { grid: scattered(grid, 0.2, [from, to], random), from, to };
}

serve({ analyse, preset: presetTask(presets), randomise });
