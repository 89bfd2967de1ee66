import { CostSearch } from "../costs/search";
import { type Cell, cellAt } from "../grid/grid";
import type { Budget } from "../search/budget";
import { ACROSS, DOWN, FIRST_DIAGONAL, FIRST_KNIGHT, type Ground, gradeOf } from "./ground";
import type { Measure } from "./measures";

/** What a trail must keep to. */
export interface Bounds {
  /** The steepest leg allowed, in percent. */
  readonly maxGrade: number;
  /** The greatest height allowed. */
  readonly ceiling: number;
}

/** Searches between two cells of the ground, by any measure and within any bounds. */
export class Walk {
  private readonly search: CostSearch;
  private readonly goalCell: Cell;
  /** The run of each move out of `runsRow`. */
  private readonly runs = new Float64Array(DOWN.length);
  private runsRow = -1;

  constructor(
    private readonly ground: Ground,
    private readonly moves: number,
    private readonly start: number,
    private readonly goal: number,
    private readonly budget: Budget,
  ) {
    this.search = new CostSearch(ground.values.length);
    this.goalCell = cellAt(ground.cols, goal);
  }

  /** The least cost of a trail that sets out with `initial`, if there is a trail. */
  least(measure: Measure, bounds: Bounds, initial = 0): number | undefined {
    const { search, budget, ground } = this;
    search.reset(measure.typical(ground.leastHeight));
    search.offer(this.start, initial, 0, 0);
    for (let cell = search.next(budget); cell >= 0; cell = search.next(budget)) {
      if (cell === this.goal) return search.cost;
      this.expand(cell, measure, bounds);
    }
    return undefined;
  }

  /** The trail that `least` last found. */
  path(): Cell[] {
    return this.search.routeTo(this.goal, this.budget, (cell) => cellAt(this.ground.cols, cell));
  }

  private expand(cell: number, measure: Measure, { maxGrade, ceiling }: Bounds): void {
    const { search, ground, moves } = this;
    const { rows, cols, values } = ground;
    const row = (cell / cols) | 0;
    const col = cell - row * cols;
    const runs = this.runsFrom(row);
    const here = values[cell];
    for (let move = 0; move < moves; move++) {
      const toRow = row + DOWN[move];
      const toCol = col + ACROSS[move];
      if (toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols) continue;
      const next = toRow * cols + toCol;
      if (search.isSettled(next)) continue;
      const there = values[next];
      if (!Number.isFinite(there) || there > ceiling) continue;
      const middle = move < FIRST_DIAGONAL ? here : ground.between(cell, move);
      if (!Number.isFinite(middle)) continue;

      let cost = search.cost;
      let from = here;
      let run = runs[move];
      if (move >= FIRST_KNIGHT) {
        run /= 2;
        if (middle > ceiling || gradeOf(run, middle - here) > maxGrade) continue;
        cost = measure.extend(cost, run, here, middle);
        from = middle;
      }
      if (gradeOf(run, there - from) > maxGrade) continue;
      cost = measure.extend(cost, run, from, there);

      const length = measure.tie === "length" ? search.tie + runs[move] : Infinity;
      if (!search.improves(next, cost, length)) continue;
      const distance = this.distanceFrom(toRow, toCol);
      const tie = measure.tie === "length" ? length : distance;
      search.offer(next, cost, tie, measure.estimate(distance, there, values[this.goal]));
    }
  }

  /** No trail from here to the goal is shorter. */
  private distanceFrom(row: number, col: number): number {
    const down = (row - this.goalCell.row) * this.ground.leastHeight;
    const across = (col - this.goalCell.col) * this.ground.leastWidth;
    return Math.sqrt(down * down + across * across);
  }

  private runsFrom(row: number): Float64Array {
    const { ground, runs } = this;
    if (this.runsRow < 0 || (row !== this.runsRow && !ground.isRegular)) {
      for (let move = 0; move < this.moves; move++) runs[move] = ground.runOf(row, move);
      this.runsRow = row;
    }
    return runs;
  }
}
