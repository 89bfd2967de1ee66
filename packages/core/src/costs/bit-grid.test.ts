import { expect, test } from "vitest";
import { cellsOf, randomFrom, valueAt } from "../../test/oracles";
import { BitGrid } from "./bit-grid";
import { Terrain } from "./terrain";

test.each([0, 1, 128, 255])("packs bytes four at a time where the floor is %i", (floor) => {
  const random = randomFrom(floor);
  const anyByte = () => [0, 1, 127, 128, 129, 255][Math.floor(6 * random())];
  for (const cols of [3, 31, 32, 33, 70]) {
    // A view that starts part of the way into its buffer.
    const values = Uint8Array.from({ length: 9 * cols + 1 }, anyByte).subarray(1);
    const grid = { rows: 9, cols, values };
    const bits = new BitGrid(new Terrain(grid, { costs: { [floor]: 1 } }));
    expect(cellsOf(grid).filter(({ row, col }) => bits.isOpen(row, col))).toEqual(
      cellsOf(grid).filter((cell) => valueAt(grid, cell) === floor),
    );
  }
});
