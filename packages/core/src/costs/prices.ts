import { GridwaveError, mismatch, quote } from "../error";
import { spread } from "../search/spread";

/**
 * How to read a grid. A table such as `{ 0: 1, 2: 5 }` gives the cost of entering a cell of each
 * value, and any value not in it is a wall. With `"values"` each value is its own cost, and a
 * negative or infinite one is a wall.
 */
export type Costs = Readonly<Record<number, number>> | "values";

/** The price of a cell that cannot be entered. */
export const WALL = -1;

/** What it costs to enter each cell of a grid by a straight step. */
export class Prices {
  /** Each value's price, unless values are their own. */
  readonly table: ReadonlyMap<number, number> | undefined;
  /** No open cell costs less, or more. Without a table they say nothing until `survey`. */
  least = 0;
  most = Infinity;
  /** The table's prices for the values 0 to 255, as far as the last that it has. */
  private readonly ofBytes: number[] = [];

  constructor(
    public values: ArrayLike<number>,
    costs: Costs = { 0: 1 },
  ) {
    this.table = costs === "values" ? undefined : tableOf(costs, values);
    if (this.table) [this.least, this.most] = [Infinity, 0];
    for (const [value, price] of this.table ?? []) {
      this.include(price);
      if (!isByte(value)) continue;
      while (this.ofBytes.length < value) this.ofBytes.push(WALL);
      this.ofBytes[value] = price;
    }
  }

  /** A cell's price, or `WALL`. */
  at(cell: number): number {
    const { table, ofBytes } = this;
    const value = this.values[cell];
    if (table === undefined) return value >= 0 && value < Infinity ? value : WALL;
    if (isByte(value)) return value < ofBytes.length ? ofBytes[value] : WALL;
    return table.get(value) ?? WALL;
  }

  /** Widens `least` and `most` to hold a price. */
  include(price: number): void {
    if (price < this.least && price >= 0) this.least = price;
    if (price > this.most && price < Infinity) this.most = price;
  }

  /** Draws `least` and `most` together, by reading every cell if there is no table. */
  survey(): void {
    if (this.table) return;
    const { values } = this;
    [this.least, this.most] = [Infinity, 0];
    for (let cell = 0; cell < values.length; cell++) this.include(values[cell]);
  }

  /** The median of a few prices above 0. */
  sample(): number | undefined {
    const prices: number[] = [];
    for (let nth = 1; nth <= 15; nth++) {
      const price = this.at(spread(nth, this.values.length));
      if (price > 0) prices.push(price);
    }
    return prices.sort((a, b) => a - b)[prices.length >> 1];
  }
}

export function isByte(value: number): boolean {
  return (value & 255) === value;
}

function tableOf(costs: Exclude<Costs, string>, values: ArrayLike<number>): Map<number, number> {
  const kind = Object.prototype.toString.call(costs).slice(8, -1);
  if (kind !== "Object") {
    const found = costs instanceof Map ? "a Map" : quote(costs);
    throw new GridwaveError(
      "bad-option",
      `costs: expected "values" or a plain object such as { 0: 1, 2: 5 }, found ${found}`,
    );
  }
  const table = new Map<number, number>();
  for (const [key, price] of Object.entries(costs)) {
    const value = key.trim() === "" ? NaN : Number(key);
    if (Number.isNaN(value))
      throw mismatch("bad-option", "costs", "a cell's value as each key", key);
    if (!Number.isFinite(price) || price < 0) {
      const expected = "a finite cost of at least 0 (a value left out is a wall)";
      throw mismatch("bad-option", `costs[${value}]`, expected, price);
    }
    // A key means the cells that were given that decimal, which 32 bits hold less closely.
    for (const held of [value, values instanceof Float32Array ? Math.fround(value) : value]) {
      if ((table.get(held) ?? price) !== price)
        throw new GridwaveError("bad-option", `costs: ${value} has two costs`);
      table.set(held, price);
    }
  }
  if (table.size > 0) return table;
  throw new GridwaveError("bad-option", "costs: the table is empty, so every cell would be a wall");
}
