export { type GridSize, numberGrid, packedGrid, valuesOf } from "./grids";
export { cases, type Input, record } from "./input";
export { type Edge, edgeKey, edges, points, type Rectangle, rectangles } from "./lists";
export { cell, count, line, number, side, size, vertex } from "./numbers";
