import type { Band, Costs, Grid } from "@gridwave/core";

/** What it costs to enter a cell of a value; nothing for a wall. */
type Prices = (value: number) => number | undefined;

export function pricesOf(costs: Costs = { 0: 1 }): Prices {
  if (costs === "values") return (value) => (value >= 0 && value < Infinity ? value : undefined);
  const table = new Map(Object.entries(costs).map(([value, cost]) => [Number(value), cost]));
  return (value) => table.get(value);
}

/** The least and greatest prices on a grid. `low` is above `high` when it is all walls. */
export function priceExtent({ values }: Grid, priceOf: Prices): Band {
  let low = Infinity;
  let high = -Infinity;
  for (let cell = 0; cell < values.length; cell++) {
    const price = priceOf(values[cell]) ?? NaN;
    if (price < low) low = price;
    if (price > high) high = price;
  }
  return { low, high };
}
