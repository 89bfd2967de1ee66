import { deepEqual, equal } from "node:assert/strict";
import {
  bfs,
  distanceField,
  type Grid,
  graphDepths,
  gridPath,
  knightPath,
  regions,
  wallBreakPath,
} from "@gridwave/core";
import { wallBreakTrace } from "@gridwave/core/trace";
import { UndirectedGraph } from "graphology";
import { bfsFromNode } from "graphology-traversal";
import { randomEdges, scatteredWalls } from "../inputs/maps";
import { inFloods, ratioOf, seeds, time } from "../measure";
import { figure, floodsRow, type Row, type Suite } from "../report";

function wallBreak(maxBreaks: number, atMost?: number): Row {
  const timings = seeds(9).map((seed) => {
    const grid = scatteredWalls(1000, 0.3, seed);
    const result = wallBreakPath(grid, { maxBreaks });
    const plain = seed === 1 && wallBreakTrace(grid, { maxBreaks });
    if (plain) equal(result.status === "found" ? result.path.length : 0, plain.route.length);
    return inFloods(1000, () => time(() => wallBreakPath(grid, { maxBreaks })));
  });
  return floodsRow(`wall-break, 1000², 30% walls, K = ${maxBreaks}`, timings, atMost);
}

function knight(): Row {
  const [small, large] = [800, 8000].map((side) =>
    time(() => knightPath({ rows: side, cols: side }), 21),
  );
  const detail = `${figure(large)} ms against ${figure(small)} ms: 10× the route, 100× the area`;
  return {
    work: "knight, corner to corner, 8000² against 800²",
    value: large / small,
    unit: "× the time",
    detail,
  };
}

function race(work: string, ours: () => unknown, theirs: () => unknown, atLeast?: number): Row {
  deepEqual(ours(), theirs());
  const [value, theirTime, ourTime] = ratioOf(theirs, ours);
  const detail = `${figure(ourTime)} ms against ${figure(theirTime)} ms`;
  return { work, value, unit: "× faster", atLeast, detail };
}

/** graphology's users hold a graph already, so building it is not timed. Ours starts from edges. */
function depths(): Row {
  const vertexCount = 100_000;
  const edges = randomEdges(vertexCount, 200_000, 1);
  const graph = new UndirectedGraph();
  for (let vertex = 0; vertex < vertexCount; vertex++) graph.addNode(vertex);
  for (const [u, v] of edges) graph.addEdge(u, v);
  const theirs = (): unknown => {
    const found = new Int32Array(vertexCount).fill(-1);
    bfsFromNode(graph, 0, (vertex, _, depth) => {
      found[Number(vertex)] = depth;
    });
    return { status: "found", depths: found };
  };
  return race(
    "depths, 200,000 edges, against graphology's BFS on a graph already built",
    () => graphDepths({ vertexCount, edges }),
    theirs,
  );
}

/** Scattered walls that leave room round the corners, so that no search ends at once. */
function openCornered(density: number): Grid {
  const grid = scatteredWalls(1000, density, 1);
  for (let row = 0; row < 10; row++) {
    grid.values.fill(0, row * 1000, row * 1000 + 10);
    grid.values.fill(0, (1000 - row) * 1000 - 10, (1000 - row) * 1000);
  }
  equal(gridPath(grid).status, "found");
  return grid;
}

function wholeGrid(work: string, search: (grid: Grid) => unknown, atMost?: number): Row {
  const timings = [0, 0.1, 0.3].map((share) => {
    const grid = openCornered(share);
    return inFloods(1000, () => time(() => search(grid)));
  });
  return floodsRow(`${work}, 1000², 0 to 30% walls`, timings, atMost);
}

function closest(): Row {
  const grid = openCornered(0.1);
  const values = Uint8Array.from(grid.values);
  for (let row = 980; row < 1000; row++) values.fill(1, row * 1000 + 980, row * 1000 + 1000);
  const [found, near] = [grid, { ...grid, values }].map((map) =>
    time(() => gridPath(map, { diagonal: "always", closest: map !== grid }), 41),
  );
  return {
    work: "gridPath with closest, goal inside a 20² block, against the same query found",
    value: near / found,
    unit: "× the time",
    detail: `${figure(near)} ms against ${figure(found)} ms`,
  };
}

/** What folding the wall search into the kernel would cost every other search. */
function wallLoop(): Row {
  const grid = openCornered(0.37);
  return race(
    "gridPath, against wall-break's own loop at K = 0",
    () => gridPath(grid).status,
    () => wallBreakPath(grid, { maxBreaks: 0 }).status,
  );
}

function slides(board: string): string[] {
  const gap = board.indexOf("0");
  const boards: string[] = [];
  for (const tile of [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]) {
    if (tile < 0 || tile > 8) continue;
    const [a, b] = gap < tile ? [gap, tile] : [tile, gap];
    boards.push(
      board.slice(0, a) + board[b] + board.slice(a + 1, b) + board[a] + board.slice(b + 1),
    );
  }
  return boards;
}

function eightPuzzle(): Row {
  const [start, goal] = ["867254301", "123456780"];
  const ours = (): unknown => {
    const result = bfs({ from: [start], neighbors: slides, isGoal: (board) => board === goal });
    return result.status === "found" && result.path;
  };
  const byHand = (): unknown => {
    const parents = new Map<string, string>([[start, ""]]);
    const queue = [start];
    for (let head = 0; queue[head] !== goal; head++) {
      for (const next of slides(queue[head])) {
        if (parents.has(next)) continue;
        parents.set(next, queue[head]);
        queue.push(next);
      }
    }
    const path: string[] = [];
    for (let board: string | undefined = goal; board; board = parents.get(board)) path.push(board);
    return path.reverse();
  };
  return race("8-puzzle through bfs, against a loop with a Map", ours, byHand, 1);
}

export const suite: Suite = {
  title: "The toolkit and its variants",
  *rows() {
    yield wholeGrid("distanceField, 4-way", (grid) => distanceField(grid), 2);
    for (const diagonal of ["always", "open-corners"] as const) {
      yield wholeGrid(`distanceField, ${diagonal}`, (grid) => distanceField(grid, { diagonal }), 2);
    }
    yield wholeGrid("regions", (grid) => regions(grid));
    yield closest();
    yield wallLoop();
    yield wallBreak(1, 2);
    yield wallBreak(10, 2);
    yield wallBreak(1e9);
    yield knight();
    yield depths();
    yield eightPuzzle();
  },
};
