import { expect, test } from "vitest";
import { analyse } from "./analysis";
import { pointsAlong, RADIUS } from "./edges";
import { toggledEdge, withVertexCount } from "./editing";
import { presets } from "./presets";

test("an edge is toggled either way round unless it is one-way, and goes with its vertex", () => {
  const graph = { vertexCount: 3, edges: Int32Array.of(0, 1, 1, 2), from: 2, directed: false };
  expect([...toggledEdge(graph, 1, 0)]).toEqual([1, 2]);
  expect([...toggledEdge({ ...graph, directed: true }, 1, 0)]).toEqual([0, 1, 1, 2, 1, 0]);
  expect(withVertexCount(graph, 2)).toMatchObject({ edges: Int32Array.of(0, 1), from: 1 });
});

test.each(Object.keys(presets))("no edge of %s runs under a vertex, from any start", (name) => {
  const example = presets[name]();
  for (let from = 0; from < example.vertexCount; from++) {
    const { x, y, bows } = analyse({ ...example, from }).layout;
    expect(bows).toHaveLength(example.edges.length / 2);
    bows.forEach((bow, edge) => {
      const ends = [...example.edges.subarray(2 * edge, 2 * edge + 2)];
      const points = pointsAlong(...ends.map((end) => ({ x: x[end], y: y[end] })), bow);
      const isCrossed = (vertex) =>
        points.some((point) => Math.hypot(point.x - x[vertex], point.y - y[vertex]) < RADIUS);
      expect([...x.keys()].filter((vertex) => !ends.includes(vertex) && isCrossed(vertex))).toEqual(
        [],
      );
    });
  }
});
