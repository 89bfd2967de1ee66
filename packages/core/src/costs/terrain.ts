import { limitOnSum, precisionOf } from "../decimals";
import { GridwaveError, mismatch } from "../error";
import { checkGrid, type Grid } from "../grid/grid";
import { checkAmount, checkFinite, checkWhole } from "../limits";
import { type Barrier, barredBy } from "../moves/barriers";
import { HEX_LAYOUTS, Hex, type HexLayout } from "../moves/hex";
import { Moves } from "../moves/moves";
import { cornersOf, KING_WAYS, MAP_DIAGONALS, type MapDiagonal, SIDE_WAYS } from "../moves/steps";
import { checkChoice } from "../options";
import { footprintsIn } from "./footprints";
import { type Costs, Prices, WALL } from "./prices";

/** How a unit moves over a map. */
export interface MapOptions {
  /** The default, `{ 0: 1 }`, makes every cell that is not 0 a wall. */
  costs?: Costs | undefined;
  /**
   * When a diagonal step is allowed: `"never"`, the default; if both cells beside it are open, or
   * one; or `"always"`.
   */
  diagonal?: MapDiagonal | undefined;
  /** A diagonal's length, from 1 to 2. The default is √2. */
  diagonalCost?: number | undefined;
  /** Makes the cells hexagons, with six steps of length 1. */
  hex?: HexLayout | undefined;
  /** The unit covers this many cells each way, from its top-left one, and pays for the dearest. */
  size?: number | undefined;
  barriers?: readonly Barrier[] | undefined;
}

export interface TerrainOptions extends MapOptions {
  /** Added at each change of direction. */
  turnCost?: number | undefined;
}

export const MAP_OPTIONS = [
  "costs",
  "diagonal",
  "diagonalCost",
  "hex",
  "size",
  "barriers",
] as const;

/** A map with its rules: the steps allowed, and the price of entering each cell. */
export class Terrain extends Moves {
  readonly diagonal: MapDiagonal;
  /** The length of a diagonal step. */
  readonly diagonalCost: number;
  readonly size: number;
  readonly turnCost: number | undefined;
  /** The price of each cell by itself. */
  readonly tiles: Prices;
  /** The price of standing with the unit's top left on each cell. */
  readonly prices: Prices;
  /** Whether every cell that is not a wall costs the same. */
  readonly isEven: boolean;
  /** A usual price above 0, for sizing buckets. */
  readonly typicalPrice: number;
  /** 1 for each cell that is a wall to the query in hand. */
  avoided: Uint8Array | undefined;
  private readonly precision: number | undefined;

  /** @param isBackward Whether searches run against the direction of travel. */
  constructor(
    grid: Grid,
    options: TerrainOptions,
    readonly isBackward = false,
  ) {
    const { diagonal = "never", diagonalCost = Math.SQRT2, hex, size = 1, barriers = [] } = options;
    const ways = hex || diagonal !== "never" ? KING_WAYS : SIDE_WAYS;
    checkRules(options);
    super(checkGrid(grid), ways, cornersOf(diagonal), hex && new Hex(hex));
    const { rows, cols, values } = this;
    this.diagonal = diagonal;
    this.diagonalCost = hex ? 1 : diagonalCost;
    this.size = size;
    this.turnCost = options.turnCost;
    this.prices = this.tiles = new Prices(values, options.costs);
    const { least, most, table } = this.tiles;
    this.isEven = least === most;
    this.precision = table ? undefined : precisionOf(values);
    this.typicalPrice = (this.isEven ? undefined : this.tiles.sample()) ?? (least || 1);
    if (barriers.length > 0) this.barred = barredBy(barriers, this, isBackward);
    if (size === 1) return;
    const all = { top: 0, bottom: rows, left: 0, right: cols };
    this.prices = new Prices(footprintsIn(all, this.tiles, cols, size), "values");
  }

  /** What it costs to enter a cell by a straight step, or `WALL`. */
  priceAt(cell: number): number {
    return this.avoided !== undefined && this.avoided[cell] === 1 ? WALL : this.prices.at(cell);
  }

  isOpen(cell: number): boolean {
    return this.priceAt(cell) !== WALL;
  }

  /** The most that a route within `maxCost` can add up to. */
  limitOn(maxCost = Infinity): number {
    const steps = checkAmount("maxCost", maxCost) / this.tiles.least || 0;
    // Each step may add a turn as well.
    return limitOnSum(maxCost, 2 * Math.min(this.values.length, steps), this.precision);
  }
}

function checkRules(options: TerrainOptions): void {
  const { diagonal = "never", diagonalCost, hex, size = 1, barriers = [], turnCost = 0 } = options;
  checkChoice("diagonal", diagonal, MAP_DIAGONALS);
  if (hex !== undefined) checkChoice("hex", hex, HEX_LAYOUTS);
  checkWhole("size", size, 1);
  if (!Array.isArray(barriers)) throw mismatch("bad-option", "barriers", "an array", barriers);
  checkFinite("turnCost", turnCost);
  if (diagonalCost !== undefined) {
    if (!Number.isFinite(diagonalCost) || diagonalCost < 1 || diagonalCost > 2)
      throw mismatch("bad-option", "diagonalCost", "a number from 1 to 2", diagonalCost);
    if (diagonal === "never")
      throw meaningless("diagonalCost", hex ? "with hex" : "without diagonal");
  }
  if (hex && diagonal !== "never") throw meaningless("diagonal", "with hex");
  if (size > 1 && (hex || barriers.length > 0))
    throw meaningless("size", hex ? "with hex" : "with barriers");
}

export function meaningless(option: string, when: string): GridwaveError {
  return new GridwaveError("bad-option", `${option} cannot be used ${when}`);
}
