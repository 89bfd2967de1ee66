import { expect, test } from "vitest";
import { analyse as analyseKnight } from "./knight/analysis";
import { presets as boards } from "./knight/presets";
import { analyse as analyseHeights } from "./min-range/analysis";
import { presets as heights } from "./min-range/presets";
import { analyse as analyseMaze } from "./wall-break/analysis";
import { presets as mazes } from "./wall-break/presets";

/** A BFS that enters each cell once, or again only if `isBetter` says so. */
function forgetful({ grid: { cols, values } }, first, enter, isBetter) {
  const kept = new Map([[0, first]]);
  const queue = [0];
  for (const cell of queue) {
    const sideways = [cell - 1, cell + 1].filter(
      (next) => Math.floor(next / cols) === Math.floor(cell / cols),
    );
    for (const next of [...sideways, cell - cols, cell + cols].filter((next) => next in values)) {
      const state = enter(kept.get(cell), values[next]);
      if (state === undefined || (kept.has(next) && !isBetter(state, kept.get(next)))) continue;
      kept.set(next, state);
      queue.push(next);
    }
  }
  return kept.get(values.length - 1);
}

test("the visited trap has a route that a single visited array misses", () => {
  const scene = mazes.trap();
  const enter = (broken, wall) => (broken + wall > 1 ? undefined : broken + wall);
  expect(forgetful(scene, 0, enter, () => false)).toBeUndefined();
  expect(analyseMaze(scene).outcome.route).toHaveLength(21);
});

test("the greedy trap makes one best range for each cell answer 5, not 3", () => {
  const scene = heights.trap();
  const enter = ([low, high], value) => [Math.min(low, value), Math.max(high, value)];
  expect(forgetful(scene, [5, 5], enter, (a, b) => a[1] - a[0] < b[1] - b[0])).toEqual([3, 8]);
  expect(analyseHeights(scene).found.best).toEqual({ low: 5, high: 8 });
});

test("the rooms take longer with each break less", () => {
  const lengths = [3, 2, 1, 0].map(
    (maxBreaks) => analyseMaze({ ...mazes.rooms(), maxBreaks }).outcome.route.length || Infinity,
  );
  expect([...new Set(lengths)].sort((a, b) => a - b)).toEqual(lengths);
});

test("the knight's examples end as their lessons say", () => {
  const moves = (name) => analyseKnight(boards[name]()).outcome.route.length - 1;
  expect(["corner", "fence", "island"].map(moves)).toEqual([4, 7, -1]);
});
