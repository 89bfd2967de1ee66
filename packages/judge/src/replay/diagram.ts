import type { Edge } from "../input";
import { levelTitle } from "../report/pictures";
import { verbatim, type Wording } from "../wording";
import type { Board, GraphBoard, GridBoard, LineBoard } from "./board";

/** Where a state is drawn. A unit is about the width of one. */
export interface Place {
  readonly state: number;
  readonly name: Wording;
  readonly x: number;
  readonly y: number;
}

/** One level or layer of a grid, or the whole of a graph or a line. */
export interface Panel {
  readonly title?: Wording;
  readonly width: number;
  readonly height: number;
  readonly places: readonly Place[];
  /** A graph's edges, or the positions that are next to each other. */
  readonly links: readonly Edge[];
}

export interface Diagram {
  readonly kind: "grid" | "graph" | "line";
  readonly panels: readonly Panel[];
}

const MAX_CELLS = 10_000;
const MAX_VERTICES = 60;
const MAX_EDGES = 400;
const MAX_POSITIONS = 500;
/** A longer stretch of a line shows only the positions that matter. */
const MAX_WHOLE_LINE = 100;
const POSITIONS_A_ROW = 10;
/** From the middle of a vertex to that of the next. */
const SPACING = 1.35;

export const cellCount = ({ grid: { levels = 1, rows, cols } }: GridBoard): number =>
  levels * rows * cols;

/** Whether a board is worth searching. Its search may yet reach too much to draw. */
export function isDrawable(board: Board): boolean {
  if ("grid" in board) return cellCount(board) <= MAX_CELLS;
  if (!("graph" in board)) return true;
  return board.graph.vertexCount <= MAX_VERTICES && board.graph.edges.length <= MAX_EDGES;
}

/** Places the board and the states that were reached, unless they are too many. */
export function diagramOf(board: Board, reached: readonly number[]): Diagram | undefined {
  if ("grid" in board) return gridDiagram(board, reached);
  return "graph" in board ? graphDiagram(board) : lineDiagram(board, reached);
}

function gridDiagram(board: GridBoard, reached: readonly number[]): Diagram | undefined {
  const { levels, rows, cols } = board.grid;
  const area = rows * cols;
  const count = levels ?? 1 + Math.floor(reached.reduce((a, b) => Math.max(a, b), 0) / area);
  if (count * area > MAX_CELLS) return undefined;
  const panels = Array.from({ length: count }, (_, at): Panel => {
    const title = levels ? levelTitle(at) : board.layerName?.(at);
    const places = Array.from({ length: area }, (_, cell): Place => {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      const name = title
        ? { en: `${row},${col} (${title.en})`, ko: `${row},${col} (${title.ko})` }
        : verbatim(`${row},${col}`);
      return { state: at * area + cell, name, x: col + 0.5, y: row + 0.5 };
    });
    return { ...(title && { title }), width: cols, height: rows, places, links: [] };
  });
  return { kind: "grid", panels };
}

/** On a circle, no edge runs through a third vertex. */
function graphDiagram({ graph: { vertexCount, edges } }: GraphBoard): Diagram {
  const radius = Math.max(1.6, (SPACING * vertexCount) / (2 * Math.PI));
  const middle = radius + 1;
  const places = Array.from({ length: vertexCount }, (_, state): Place => {
    const angle = (2 * Math.PI * state) / vertexCount;
    const [x, y] = [middle + radius * Math.sin(angle), middle - radius * Math.cos(angle)];
    return { state, name: verbatim(`${state + 1}`), x, y };
  });
  const panel = { width: 2 * middle, height: 2 * middle, places, links: edges };
  return { kind: "graph", panels: [panel] };
}

/** The line wraps, as text does. */
function lineDiagram({ goal }: LineBoard, reached: readonly number[]): Diagram | undefined {
  const met = [...new Set([goal, ...reached])].sort((a, b) => a - b);
  if (met.length > MAX_POSITIONS) return undefined;
  const length = met[met.length - 1] - met[0] + 1;
  const shown = length > MAX_WHOLE_LINE ? met : Array.from({ length }, (_, at) => met[0] + at);
  const places = shown.map(
    (state, at): Place => ({
      state,
      name: verbatim(`${state}`),
      x: 1.1 * (at % POSITIONS_A_ROW) + 0.6,
      y: 1.5 * Math.floor(at / POSITIONS_A_ROW) + 1,
    }),
  );
  const links = shown.flatMap((state, at) =>
    at % POSITIONS_A_ROW > 0 && shown[at - 1] === state - 1 ? [[state - 1, state] as const] : [],
  );
  const width = 1.1 * Math.min(shown.length, POSITIONS_A_ROW) + 0.3;
  const height = places[places.length - 1].y + 0.7;
  return { kind: "line", panels: [{ width, height, places, links }] };
}
