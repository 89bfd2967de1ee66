import type { Cell, Grid } from "@gridwave/core";
import { rowsOf } from "@gridwave/formats/text";
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import PF from "pathfinding";

/** Sets up one query, which is not timed, and returns the search, which gives its route's cost. */
export type Finder = (from: Cell, to: Cell) => () => number;

/** What it costs to enter a cell of each value. Any other value is a wall. */
export type Prices = Readonly<Record<number, number>>;

/** Each finder of PathFinding.js that gives a shortest route. The copy that it needs is not timed. */
export function pathfindingFinders(
  grid: Grid,
  diagonal: "never" | "open-corners" = "never",
): Record<string, Finder> {
  const map = new PF.Grid(rowsOf(grid));
  const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
  const diagonalMovement = diagonal === "never" ? Never : OnlyWhenNoObstacles;
  const heuristic = diagonal === "never" ? PF.Heuristic.manhattan : PF.Heuristic.octile;
  const finders = {
    "A*": new PF.AStarFinder({ diagonalMovement, heuristic }),
    "jump point": PF.JumpPointFinder({ diagonalMovement, heuristic }),
    ...(diagonal === "never" && {
      BFS: new PF.BreadthFirstFinder(),
      "two-way BFS": new PF.BiBreadthFirstFinder(),
    }),
  };
  const entries = Object.entries(finders).map(([name, finder]): [string, Finder] => [
    name,
    (from, to) => {
      const copy = map.clone();
      return () => lengthOf(finder.findPath(from.col, from.row, to.col, to.row, copy));
    },
  ]);
  return Object.fromEntries(entries);
}

function lengthOf(path: readonly number[][]): number {
  let diagonals = 0;
  for (let at = 1; at < path.length; at++) {
    if (path[at][0] !== path[at - 1][0] && path[at][1] !== path[at - 1][1]) diagonals++;
  }
  return path.length - 1 + diagonals * (Math.SQRT2 - 1);
}

export function easystarFinder(grid: Grid, prices: Prices = { 0: 1 }): Finder {
  const star = new EasyStar.js();
  const tiles = rowsOf(grid);
  star.setGrid(tiles);
  star.setAcceptableTiles(Object.keys(prices).map(Number));
  for (const [tile, price] of Object.entries(prices)) star.setTileCost(Number(tile), price);
  star.enableSync();
  return (from, to) => () => {
    let cost = -1;
    star.findPath(from.col, from.row, to.col, to.row, (path) => {
      cost = path.reduce((sum, { x, y }, at) => (at === 0 ? 0 : sum + prices[tiles[y][x]]), 0);
    });
    star.calculate();
    return cost;
  };
}

/**
 * One link joins two cells, and weighs the mean of their prices. That ranks routes as one-way links
 * would, with half as many to look through.
 */
export function ngraphFinders(
  { cols, values }: Grid,
  prices: Prices = { 0: 1 },
): Record<string, Finder> {
  const graph = createGraph<Cell, number>();
  for (let cell = 0; cell < values.length; cell++) {
    if (!(values[cell] in prices)) continue;
    graph.addNode(cell, { row: Math.floor(cell / cols), col: cell % cols });
    for (const other of cell % cols > 0 ? [cell - 1, cell - cols] : [cell - cols]) {
      if (!(values[other] in prices)) continue;
      graph.addLink(other, cell, (prices[values[other]] + prices[values[cell]]) / 2);
    }
  }
  const finderOf = (create: typeof ngraph.aStar): Finder => {
    const finder = create(graph, {
      distance: (_from, _to, link) => link.data,
      heuristic: ({ data: a }, { data: b }) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col),
    });
    return (from, to) => () => {
      const start = from.row * cols + from.col;
      return finder
        .find(start, to.row * cols + to.col)
        .reduce((sum, { id }) => (id === start ? sum : sum + prices[values[Number(id)]]), 0);
    };
  };
  return { "A*": finderOf(ngraph.aStar), "NBA*": finderOf(ngraph.nba) };
}

/** It lists a route's bends alone. With `listsCells`, the cells between them are then filled in. */
export function l1Finder({ rows, cols, values }: Grid, listsCells = false): Finder {
  const planner = createPlanner(ndarray(Array.from(values), [rows, cols]));
  return (from, to) => () => {
    const bends: number[] = [];
    const steps = planner.search(from.row, from.col, to.row, to.col, bends);
    return listsCells ? cellsAlong(bends, steps).length - 1 : steps;
  };
}

function cellsAlong(bends: readonly number[], steps: number): Cell[] {
  const path = new Array<Cell>(steps + 1);
  let [row, col] = bends;
  let length = 0;
  path[length++] = { row, col };
  for (let at = 2; at < bends.length; at += 2) {
    while (row !== bends[at] || col !== bends[at + 1]) {
      if (row === bends[at]) col += col < bends[at + 1] ? 1 : -1;
      else row += row < bends[at] ? 1 : -1;
      path[length++] = { row, col };
    }
  }
  return path;
}
