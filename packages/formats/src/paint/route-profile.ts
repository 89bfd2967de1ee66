import type { Cell, Grid } from "@gridwave/core";
import { asTyped, decimalsOf, difference, roundTo } from "../text/numbers";

interface RouteProfile {
  /** The sum of the steps that go up. */
  climb: number;
  /** The largest change in one step, up or down. */
  steepestStep: number;
}

export function routeProfile({ cols, values }: Grid, path: readonly Cell[]): RouteProfile {
  const heightAt = (at: number): number => values[path[at].row * cols + path[at].col];
  let climb = 0;
  let decimals = 0;
  let steepest = [heightAt(0), heightAt(0)];
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [heightAt(at - 1), heightAt(at)];
    if (Math.abs(to - from) > steepest[0] - steepest[1])
      steepest = [Math.max(from, to), Math.min(from, to)];
    if (to <= from) continue;
    const [top, foot] = [asTyped(to, values), asTyped(from, values)];
    climb += top - foot;
    if (top % 1 || foot % 1) decimals = Math.max(decimals, decimalsOf(top), decimalsOf(foot));
  }
  return {
    climb: roundTo(climb, decimals),
    steepestStep: difference(steepest[0], steepest[1], values),
  };
}
