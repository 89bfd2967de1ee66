import type { Scenes } from "@gridwave/formats/scenes";
import { Random } from "@gridwave/judge/random";
import { presetTask } from "../../worker/scene-tasks";
import { serve } from "../../worker/serve";
import { analyse } from "./analysis";
import { presets } from "./presets";

function randomise(graph: Scenes["depths"], seed: number): Scenes["depths"] {
  const { vertexCount } = graph;
  const random = new Random(seed);
  const pairs = new Map<number, number[]>();
  for (let tries = 0; tries < 1.4 * vertexCount; tries++) {
    const [u, v] = [0, 1].map(() => random.int(0, vertexCount - 1));
    if (u !== v) pairs.set(Math.min(u, v) * vertexCount + Math.max(u, v), [u, v]);
  }
  return { ...graph, edges: Int32Array.from([...pairs.values()].flat()) };
}

serve({ analyse, preset: presetTask(presets), randomise });
