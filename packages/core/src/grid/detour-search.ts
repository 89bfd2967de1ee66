import type { Budget } from "../search/budget";
import type { Band } from "./band";
import type { Grid } from "./grid";

// A cell's mark is 0 until it is met, and then the way back from it.
const UP = 1;
const DOWN = 2;
const LEFT = 3;
const RIGHT = 4;
const START = 5;

/**
 * Hadlock's algorithm, for plain 4-way moves. A route's length is the straight distance plus two
 * for each step away from the goal, so cells are taken in rounds, by their count of such steps.
 * Within a round it goes depth first, which crosses open ground without looking to either side.
 */
export class DetourSearch {
  private readonly marks: Uint8Array;
  /** This round's visited cells from the front, and a stack of those to visit from the back. */
  private readonly list: Int32Array;
  /** The slot above the top of that stack. */
  private free: number;
  private readonly goalRow: number;
  private readonly goalCol: number;

  constructor(
    private readonly grid: Grid,
    private readonly band: Band,
    private readonly goal: number,
  ) {
    this.free = grid.values.length;
    this.marks = new Uint8Array(this.free);
    this.list = new Int32Array(this.free + 1);
    this.goalRow = (goal / grid.cols) | 0;
    this.goalCol = goal % grid.cols;
  }

  /** Searches until it meets the goal, and returns each cell's predecessor, −1 for the start. */
  run(start: number, budget: Budget): ((cell: number) => number) | undefined {
    const { marks, grid } = this;
    this.reach(start, START);
    for (let visited = this.approach(); visited > 0; visited = this.approach()) {
      budget.spend(visited);
      if (marks[this.goal] !== 0) {
        const offsets = [0, -grid.cols, grid.cols, -1, 1];
        return (cell) => (cell === start ? -1 : cell + offsets[marks[cell]]);
      }
      this.turnAway(visited);
    }
    return undefined;
  }

  /** Takes every step toward the goal, until none is left or it is met. Counts the cells visited. */
  private approach(): number {
    const { list, goal, goalRow, goalCol } = this;
    const { cols } = this.grid;
    let visited = 0;
    while (this.free < list.length - 1) {
      const cell = list[++this.free];
      list[visited++] = cell;
      if (cell === goal) break;
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      if (row > goalRow) this.reach(cell - cols, DOWN);
      else if (row < goalRow) this.reach(cell + cols, UP);
      if (col > goalCol) this.reach(cell - 1, RIGHT);
      else if (col < goalCol) this.reach(cell + 1, LEFT);
    }
    return visited;
  }

  /** Starts the next round with each step away from the goal out of the cells just visited. */
  private turnAway(visited: number): void {
    const { list, goalRow, goalCol } = this;
    const { rows, cols } = this.grid;
    for (let at = 0; at < visited; at++) {
      const cell = list[at];
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      if (row <= goalRow && row > 0) this.reach(cell - cols, DOWN);
      if (row >= goalRow && row < rows - 1) this.reach(cell + cols, UP);
      if (col <= goalCol && col > 0) this.reach(cell - 1, RIGHT);
      if (col >= goalCol && col < cols - 1) this.reach(cell + 1, LEFT);
    }
  }

  /** On rough ground a branch here would be a coin toss, which costs more than always writing. */
  private reach(cell: number, back: number): void {
    const { marks, band } = this;
    const value = this.grid.values[cell];
    const isNew = +(marks[cell] === 0) & +(value >= band.low) & +(value <= band.high);
    marks[cell] |= back * isNew;
    this.list[this.free] = cell;
    this.free -= isNew;
  }
}
