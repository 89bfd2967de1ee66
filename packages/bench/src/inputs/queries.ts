import {
  type Cell,
  type CheapestPathResult,
  type Grid,
  Pathfinder,
  type PathfinderOptions,
  type Size,
} from "@gridwave/core";
import { Random } from "@gridwave/judge/random";
import { seeds } from "../measure";

export interface Ends {
  from: Cell;
  to: Cell;
}

export interface Query extends Ends {
  cost: number;
}

export const costOf = (result: CheapestPathResult): number =>
  result.status === "found" ? result.cost : -1;

/** Two random cells, at least `margin` from each edge. */
export function randomEnds({ rows, cols }: Size, random: Random, margin = 0): Ends {
  const cell = (): Cell => ({
    row: random.int(margin, rows - 1 - margin),
    col: random.int(margin, cols - 1 - margin),
  });
  return { from: cell(), to: cell() };
}

/** Up to `count` of the pairs that are joined, spread evenly if they are a list, with their costs. */
export function queriesOf(
  grid: Grid,
  rules: PathfinderOptions,
  count: number,
  given?: Ends[],
): Query[] {
  const finder = new Pathfinder(grid, rules);
  const spread =
    given && seeds(count).map((at) => given[(((at - 0.5) * given.length) / count) | 0]);
  const random = new Random(1);
  const queries: Query[] = [];
  for (const { from, to } of spread ?? seeds(2000).map(() => randomEnds(grid, random))) {
    const cost = costOf(finder.find({ from, to }));
    if (cost >= 0 && queries.push({ from, to, cost }) === count) break;
  }
  return queries;
}
