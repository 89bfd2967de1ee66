import type { Cell, SearchResult } from "@gridwave/core";
import { describeBlockedEnd, type GridProblem } from "@gridwave/formats/problems";
import type { GridScene } from "@gridwave/formats/scenes";
import { indicesOf } from "./replay";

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
  return {
    status: answer.status,
    route: indicesOf(answer.status === "found" ? answer.path : [], scene.grid.cols),
    blocked: answer.status === "limit" ? undefined : describeBlockedEnd(problem, scene, answer),
  };
}
