import fc from "fast-check";
import { expect, test } from "vitest";
import { naiveBfs } from "../../test/oracles";
import { graphDepths } from "./graph-depths";

test("agrees with the plain BFS, from pairs or from a flat array", () => {
  const graphs = fc.integer({ min: 1, max: 12 }).chain((vertexCount) => {
    const vertex = fc.nat(vertexCount - 1);
    const edges = fc.array(fc.tuple(vertex, vertex), { maxLength: 20, size: "max" });
    return fc.record({
      vertexCount: fc.constant(vertexCount),
      edges,
      from: vertex,
      directed: fc.boolean(),
    });
  });
  fc.assert(
    fc.property(graphs, (graph) => {
      const arcs = graph.directed
        ? graph.edges
        : graph.edges.flatMap(([u, v]) => [
            [u, v],
            [v, u],
          ]);
      const depths = new Int32Array(graph.vertexCount).fill(-1);
      const next = (vertex) => arcs.filter(([u]) => u === vertex).map(([, v]) => v);
      for (const { state, depth } of naiveBfs([graph.from], next)) depths[state] = depth;
      expect(graphDepths(graph)).toEqual({ status: "found", depths });
      expect(graphDepths({ ...graph, edges: Int32Array.from(graph.edges.flat()) }).depths).toEqual(
        depths,
      );
    }),
  );
});

test("stops at maxWork", () => {
  expect(graphDepths({ vertexCount: 2, edges: [[0, 1]], maxWork: 1 }).status).toBe("limit");
});

test.each([
  [{ edges: [[0, 3]] }, "edges[0]: expected a vertex from 0 to 2, found 3"],
  [{ edges: [[0, "1"]] }, 'found "1"'],
  [{ edges: [[0, 1, 2]] }, "expected 2 vertices, found 3"],
  [{ edges: [0, 1] }, "expected a pair"],
  [{ edges: Int32Array.of(0, 1, -1, 0) }, "edges[1]"],
  [{ from: 3 }, "from: expected a vertex"],
  [{ vertexCount: 2 ** 24 + 1 }, "past the limit"],
])("refuses %j", (change, message) => {
  expect(() => graphDepths({ vertexCount: 3, edges: [], ...change })).toThrow(message);
});
