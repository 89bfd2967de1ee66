import type { Grid } from "@gridwave/core";

/** The indices from `start` up to, but not including, `end`. */
export type Span = readonly [start: number, end: number];

export const NOTHING: Span = [0, 0];

/** Spans to try without: halves, then quarters, and so on down to single items. */
export function* spans(length: number): Generator<Span> {
  for (let size = Math.ceil(length / 2); size > 0; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let end = length; end > 0; end -= size) yield [Math.max(0, end - size), end];
  }
}

export function without<Item>(items: readonly Item[], [start, end]: Span): Item[] {
  return [...items.slice(0, start), ...items.slice(end)];
}

/** Where an index ends up once a span is cut out. One inside the span moves to just after it. */
export function afterCut(index: number, [start, end]: Span): number {
  return index < start ? index : Math.max(start, index - (end - start));
}

export function gridOf(
  rows: number,
  cols: number,
  valueAt: (row: number, col: number) => number,
): Grid<Uint8Array> {
  const values = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) values[row * cols + col] = valueAt(row, col);
  }
  return { rows, cols, values };
}

export function cutGrid(
  { rows, cols, values }: Grid,
  cutRows: Span,
  cutCols: Span,
): Grid<Uint8Array> {
  const [height, width] = [cutRows[1] - cutRows[0], cutCols[1] - cutCols[0]];
  return gridOf(
    rows - height,
    cols - width,
    (row, col) =>
      values[
        (row < cutRows[0] ? row : row + height) * cols + (col < cutCols[0] ? col : col + width)
      ],
  );
}

/** The grid with each span of cells set to 0, where that changes it. */
export function* cleared(grid: Grid): Generator<Grid> {
  const values = Uint8Array.from(grid.values);
  for (const span of spans(values.length)) {
    if (values.subarray(...span).some(Boolean))
      yield { ...grid, values: values.slice().fill(0, ...span) };
  }
}

/** Whether a cell is on a wall that makes a route wind down the grid, a row each way. */
export function isSnakeWall(
  row: number,
  col: number,
  rows: number,
  cols: number,
  thickness = 1,
): boolean {
  const lane = Math.floor(row / (thickness + 1));
  return row % (thickness + 1) > 0 && row < rows - 1 && col !== (lane % 2 ? 0 : cols - 1);
}
