import { graphTrace } from "@gridwave/core/trace";
import fc from "fast-check";
import { expect, test } from "vitest";
import { frameAt, wayOf } from "./frame";
import { replayOf } from "./replay";

test("the queue at any step is that of a BFS run up to that step", () => {
  const anyEdges = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 30 });
  fc.assert(
    fc.property(anyEdges, (edges) => {
      const replay = replayOf(graphTrace({ vertexCount: 12, edges, directed: true }), 12);
      const ways = new Map([[0, [0]]]);
      const queue = [0];
      for (let step = 1; queue.length > 0; step++) {
        const vertex = queue.shift();
        const before = queue.length;
        for (const [u, v] of edges) {
          if (u !== vertex || ways.has(v)) continue;
          ways.set(v, [...ways.get(u), v]);
          queue.push(v);
        }
        const frame = frameAt(replay, step);
        expect([...replay.order.subarray(frame.head, frame.tail)]).toEqual(queue);
        expect(frame).toMatchObject({ added: queue.length - before, isLast: queue.length === 0 });
        expect([...wayOf(frame, 12)]).toEqual(ways.get(vertex));
      }
    }),
  );
});
