import type { Cell, SearchResult } from "@gridwave/core";
import { describeBlockedEnd, type GridProblem } from "@gridwave/formats/problems";
import type { GridScene } from "@gridwave/formats/scenes";

/** How a search on a grid ended. */
export interface Outcome {
  readonly status: SearchResult<Cell>["status"];
  /** The route's cells as indices; empty if there is none. */
  readonly route: Int32Array;
  readonly blocked?: ReturnType<typeof describeBlockedEnd>;
}

export function outcomeOf(
  problem: GridProblem,
  scene: GridScene,
  answer: SearchResult<Cell>,
): Outcome {
  const path = answer.status === "found" ? answer.path : [];
  return {
    status: answer.status,
    route: Int32Array.from(path, ({ row, col }) => row * scene.grid.cols + col),
    blocked: answer.status === "limit" ? undefined : describeBlockedEnd(problem, scene, answer),
  };
}
