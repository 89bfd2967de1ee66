import { type Cell, cellAt } from "@gridwave/core";
import type { Drag, Gestures } from "../../canvas/figure";
import type { Point } from "../../canvas/viewport";
import { cellsBetween, painted } from "../../state/editing";
import { type GridDesk, isSameSize, selectedCell } from "./grid-desk";

/** How a view changes its cells. */
export interface Brush {
  /** Whether a drag paints rather than pans. */
  readonly isDown: boolean;
  /** What a stroke that begins on a cell of this value paints. */
  over(value: number): number;
  /** Whether a tap paints even when a drag would not. */
  readonly paintsOnTap: boolean;
  /** Offered each key that has no other meaning. Returns whether it took it. */
  type?(key: string): boolean;
}

const ARROWS: Record<string, Cell> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const END_KEYS: Record<string, "from" | "to"> = { KeyS: "from", KeyG: "to" };
/** However small the cells are, an end can be caught from this many pixels away. */
const REACH = 14;

export function gridGestures(desk: GridDesk, brush: Brush): Gestures {
  const { rows, cols } = desk.solved.value.scene.grid;
  // Just after a resize, the grid on the screen is not the one that would be edited.
  const isEditable = (): boolean => isSameSize(desk.scene.grid, { rows, cols });
  const isOnGrid = ({ x, y }: Point): boolean => x >= 0 && x < cols && y >= 0 && y < rows;
  const clamp = (value: number, side: number): number =>
    Math.max(0, Math.min(side - 1, Math.floor(value)));
  const cellUnder = ({ x, y }: Point): Cell => ({ row: clamp(y, rows), col: clamp(x, cols) });
  const indexOf = ({ row, col }: Cell): number => row * cols + col;

  function paintFrom(origin: Cell): Drag {
    const edit = desk.stroke();
    const value = brush.over(desk.scene.grid.values[indexOf(origin)]);
    let last = origin;
    return (point) => {
      const cell = cellUnder(point);
      const grid = isEditable() && painted(desk.scene.grid, cellsBetween(last, cell, cols), value);
      last = cell;
      if (grid) edit({ grid });
    };
  }

  function dragEnd(end: "from" | "to", origin: Point): Drag {
    const edit = desk.stroke();
    const held = desk.scene[end];
    const first = cellUnder(origin);
    return (point, isLast) => {
      const cell = indexOf(cellUnder(point)) === indexOf(first) ? held : cellUnder(point);
      if (isEditable() && indexOf(cell) !== indexOf(desk.scene[end])) edit({ [end]: cell });
      if (isLast && cell === held) desk.cursor.value = indexOf(held);
    };
  }

  return {
    dragFrom(point, scale) {
      if (!isEditable()) return undefined;
      const reach = Math.max(0.5, REACH / scale);
      const end = (["from", "to"] as const).find((name) => {
        const { row, col } = desk.scene[name];
        return Math.abs(point.x - col - 0.5) <= reach && Math.abs(point.y - row - 0.5) <= reach;
      });
      if (end) return dragEnd(end, point);
      return brush.isDown && isOnGrid(point) ? paintFrom(cellUnder(point)) : undefined;
    },

    tap(point) {
      desk.cursor.value = isOnGrid(point) ? indexOf(cellUnder(point)) : undefined;
      if (brush.paintsOnTap && isOnGrid(point)) paintFrom(cellUnder(point))(point, true);
    },

    key({ key, code, shiftKey }) {
      if (!isEditable()) return undefined;
      const here = cellAt(cols, selectedCell(desk) ?? indexOf(desk.scene.from));
      const { row = 0, col = 0 } = ARROWS[key] ?? {};
      const stride = shiftKey ? 10 : 1;
      const cell = cellUnder({ x: here.col + stride * col, y: here.row + stride * row });
      const point = { x: cell.col + 0.5, y: cell.row + 0.5 };
      if (code in END_KEYS) desk.edit({ [END_KEYS[code]]: cell });
      else if (key === " " || key === "Enter") paintFrom(cell)(point, true);
      else if (!(key in ARROWS) && !brush.type?.(key)) return undefined;
      desk.cursor.value = indexOf(cell);
      return point;
    },
  };
}
