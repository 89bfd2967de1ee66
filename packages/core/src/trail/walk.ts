import type { Course, Turns } from "../cheapest/step-search";
import { type Cell, cellAt } from "../grid/grid";
import { COL_STEP, FIRST_KNIGHT, ROW_STEP, SIDE_WAYS } from "../moves/steps";
import type { Ground } from "./ground";
import { CLIMB, type Measure, SLOPE, TIME } from "./measures";

/** What a trail must keep to. */
export interface Constraints {
  /** The steepest leg allowed, in percent. */
  readonly maxGrade?: number | undefined;
  /** The greatest height allowed. */
  readonly ceiling?: number;
  /** The least climb to each cell, which no step may exceed; 0 where it is too great. */
  readonly climbs?: Float64Array;
}

/** The goal of a walk that spreads every way. */
export const NOWHERE = -1;

/** A walk to one cell of the ground, by any measure and under any constraints. */
export class Walk implements Course {
  readonly typicalStep: number;
  turns: Turns | undefined;
  /** Another bound on what is left to go from a cell. */
  atLeast: Course["estimate"] | undefined;
  stopsAtGoal = true;
  private readonly goalCell: Cell;
  private readonly maxGrade: number;
  private readonly ceiling: number;
  private readonly climbs: Float64Array | undefined;
  /** What multiplies each leg's cost, and the least of that. */
  private readonly friction: ArrayLike<number> | undefined;
  private readonly rate: number;

  /** @param isBackward Whether the walker comes from `goal`, toward where the search starts. */
  constructor(
    readonly moves: Ground,
    private readonly goal: number,
    private readonly measure: Measure,
    { maxGrade = Infinity, ceiling = Infinity, climbs }: Constraints,
    private readonly isBackward = false,
  ) {
    const friction = measure === TIME ? moves.friction : undefined;
    this.friction = friction?.values;
    this.rate = friction?.least ?? 1;
    this.typicalStep = this.rate * measure.typical(moves.leastHeight);
    this.goalCell = cellAt(moves.cols, goal);
    this.maxGrade = maxGrade;
    this.ceiling = ceiling;
    this.climbs = climbs;
  }

  isGoal(cell: number): boolean {
    return cell === this.goal && this.stopsAtGoal;
  }

  /** Most steps cannot win. This part is kept small, so that the engine runs it in the search's loop. */
  extend(before: number, cell: number, row: number, way: number, toBeat: number): number {
    const { values, offsets } = this.moves;
    const run = this.moves.runOf(row, way);
    const rise = values[cell + offsets[way]] - values[cell];
    const least = this.rate * this.measure.atLeast(run, this.isBackward ? -rise : rise);
    return before + least > toBeat ? NaN : this.walk(before, cell, way, run);
  }

  /** Of routes that cost the same, the one that ends nearest the goal goes on. */
  extendTie(_tie: number, row: number, col: number, way: number): number {
    return this.squareFrom(row + ROW_STEP[way], col + COL_STEP[way]);
  }

  estimate(cell: number, row: number, col: number): number {
    if (this.goal === NOWHERE) return 0;
    const { values } = this.moves;
    const distance = Math.sqrt(this.squareFrom(row, col));
    const from = values[this.isBackward ? this.goal : cell];
    const to = values[this.isBackward ? cell : this.goal];
    const estimate = this.rate * this.measure.estimate(distance, from, to);
    return this.atLeast === undefined ? estimate : Math.max(estimate, this.atLeast(cell, row, col));
  }

  private walk(before: number, cell: number, way: number, run: number): number {
    const { moves: ground, measure, maxGrade, ceiling, climbs, friction } = this;
    const { values } = ground;
    const next = cell + ground.offsets[way];
    if (values[next] > ceiling || !ground.isOpen(next) || !ground.passes(cell, way)) return NaN;
    const left = this.isBackward ? next : cell;
    const entered = this.isBackward ? cell : next;
    const from = values[left];
    const to = values[entered];
    const isKnight = way >= FIRST_KNIGHT;
    const middle = isKnight ? ground.between(values, cell, way) : from;
    const leg = isKnight ? run / 2 : run;
    if (middle > ceiling) return NaN;
    if (maxGrade < Infinity) {
      if (
        ground.isSteeper(leg, from, middle, maxGrade) ||
        ground.isSteeper(leg, middle, to, maxGrade)
      )
        return NaN;
    }
    if (climbs !== undefined) {
      const climb = CLIMB.extend(
        CLIMB.extend(climbs[left], leg, from, middle, 1),
        leg,
        middle,
        to,
        1,
      );
      if (climbs[next] === 0 || climb > climbs[entered]) return NaN;
    }

    let cost = measure === SLOPE ? Math.max(before, this.slopeUnder(cell, way)) : before;
    if (isKnight)
      cost = measure.extend(
        cost,
        leg,
        from,
        middle,
        friction ? ground.between(friction, cell, way) : 1,
      );
    return measure.extend(cost, leg, middle, to, friction ? friction[entered] : 1);
  }

  /** The steepest of the cells that a step needs open. */
  private slopeUnder(cell: number, way: number): number {
    const ground = this.moves;
    const [next, flank] = [cell + ground.offsets[way], ground.flanks[way]];
    if ((SIDE_WAYS >> way) & 1) return ground.slopeAt(next);
    return Math.max(
      ground.slopeAt(next),
      ground.slopeAt(cell + flank),
      ground.slopeAt(next - flank),
    );
  }

  /** The square of a distance that no trail from here to the goal is shorter than. */
  private squareFrom(row: number, col: number): number {
    const down = (row - this.goalCell.row) * this.moves.leastHeight;
    const across = (col - this.goalCell.col) * this.moves.leastWidth;
    return down * down + across * across;
  }
}
