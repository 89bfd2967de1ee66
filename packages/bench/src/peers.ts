import type { Cell, Grid } from "@gridwave/core";
import { rowsOf } from "@gridwave/formats/problems";
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import PF from "pathfinding";

/** Sets up one query, which is not timed, and returns the search, which gives its steps. */
export type Finder = (from: Cell, to: Cell) => () => number;

/** Each finder of PathFinding.js that gives a shortest route. The copy that it needs is not timed. */
export function pathfindingFinders(grid: Grid): Record<string, Finder> {
  const map = new PF.Grid(rowsOf(grid));
  const finders = {
    "A*": new PF.AStarFinder(),
    BFS: new PF.BreadthFirstFinder(),
    "two-way BFS": new PF.BiBreadthFirstFinder(),
    "jump point": PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never }),
  };
  const entries = Object.entries(finders).map(([name, finder]): [string, Finder] => [
    name,
    (from, to) => {
      const copy = map.clone();
      return () => finder.findPath(from.col, from.row, to.col, to.row, copy).length - 1;
    },
  ]);
  return Object.fromEntries(entries);
}

export function easystarFinder(grid: Grid): Finder {
  const star = new EasyStar.js();
  star.setGrid(rowsOf(grid));
  star.setAcceptableTiles([0]);
  star.enableSync();
  return (from, to) => () => {
    let steps = -1;
    star.findPath(from.col, from.row, to.col, to.row, (path) => {
      steps = Math.max(0, path.length - 1);
    });
    star.calculate();
    return steps;
  };
}

export function ngraphFinders({ cols, values }: Grid): Record<string, Finder> {
  const graph = createGraph<Cell>();
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] !== 0) continue;
    graph.addNode(cell, { row: Math.floor(cell / cols), col: cell % cols });
    if (cell % cols > 0 && values[cell - 1] === 0) graph.addLink(cell - 1, cell);
    if (values[cell - cols] === 0) graph.addLink(cell - cols, cell);
  }
  const finderOf = (create: typeof ngraph.aStar): Finder => {
    const finder = create(graph, {
      heuristic: ({ data: a }, { data: b }) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col),
    });
    return (from, to) => () =>
      finder.find(from.row * cols + from.col, to.row * cols + to.col).length - 1;
  };
  return { "A*": finderOf(ngraph.aStar), "NBA*": finderOf(ngraph.nba) };
}

export function l1Finder({ rows, cols, values }: Grid): Finder {
  const planner = createPlanner(ndarray(Array.from(values), [rows, cols]));
  return (from, to) => () => planner.search(from.row, from.col, to.row, to.col, []);
}
