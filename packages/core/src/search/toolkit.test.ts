import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { naiveBfs } from "../../test/oracles";
import { runs } from "../../test/runs";
import { bfs } from "./bfs";
import { bfsIndexed } from "./bfs-indexed";
import { bfsLayers } from "./bfs-layers";

const state = fc.nat(11);
const spaces = fc.record({
  links: fc.array(fc.array(state, { maxLength: 3 }), { minLength: 12, maxLength: 12 }),
  from: fc.array(state, { maxLength: 3 }),
});
const keyed = ({ links, from }) => ({ from, neighbors: (at) => links[at] });
const indexed = ({ links, from }) => ({
  size: 12,
  from,
  neighbors: (at, visit) => links[at].forEach(visit),
});

test.each([
  ["bfs", (space, options) => bfs({ ...keyed(space), ...options })],
  ["bfsIndexed", (space, options) => bfsIndexed({ ...indexed(space), ...options })],
])("%s finds the nearest goal exactly when the budgets cover it", (_, search) => {
  const cap = (most) => fc.option(fc.nat(most), { nil: Infinity, freq: 2 });
  fc.assert(
    fc.property(
      spaces,
      fc.array(state, { maxLength: 2 }),
      cap(12),
      cap(4),
      (space, goals, maxWork, maxDepth) => {
        const reached = naiveBfs(space.from, (at) => space.links[at]);
        const afforded = reached.filter(({ depth }, at) => at < maxWork && depth <= maxDepth);
        const goal = afforded.find(({ state }) => goals.includes(state));
        const result = search(space, { isGoal: (at) => goals.includes(at), maxWork, maxDepth });
        if (!goal) {
          expect(result.status).toBe(afforded.length < reached.length ? "limit" : "unreachable");
          return;
        }
        expect([result.steps, result.path.length, result.path.at(-1)]).toEqual([
          goal.depth,
          goal.depth + 1,
          goal.state,
        ]);
        expect(
          result.path.every((at, step) =>
            (step ? space.links[result.path[step - 1]] : space.from).includes(at),
          ),
        ).toBe(true);
      },
    ),
    { numRuns: runs(2000) },
  );
});

test("gives the same layers, depths and parents as the plain BFS", () => {
  fc.assert(
    fc.property(spaces, fc.nat(6), (space, maxDepth) => {
      const layers = [];
      const depths = new Int32Array(12).fill(-1);
      for (const { state, depth } of naiveBfs(space.from, (at) => space.links[at])) {
        if (depth > maxDepth) break;
        layers[depth] = [...(layers[depth] ?? []), state];
        depths[state] = depth;
      }
      expect([...bfsLayers({ ...keyed(space), maxDepth })]).toEqual(layers);
      expect([...bfsLayers({ ...indexed(space), maxDepth })].map((layer) => [...layer])).toEqual(
        layers,
      );
      const result = bfsIndexed({ ...indexed(space), maxDepth });
      expect(result.depths).toEqual(depths);
      expect(result.parents).toEqual(
        depths.map(
          (depth, at) =>
            layers[depth - 1]?.find((parent) => space.links[parent].includes(at)) ?? -1,
        ),
      );
    }),
  );
});

test("tells objects apart by their key", () => {
  const result = bfs({
    from: [{ at: 0 }],
    neighbors: ({ at }) => [{ at: (at + 1) % 3 }],
    key: ({ at }) => at,
  });
  expect(result).toEqual({ status: "unreachable", reason: "disconnected" });
});

test("ends a state that has endless neighbours", () => {
  function* neighbors() {
    for (let next = 0; ; next++) yield next;
  }
  expect(bfs({ from: [0], neighbors, maxWork: 100 })).toEqual({
    status: "limit",
    limit: "maxWork",
  });
});

test("works out no layer before it is asked for, and returns the result", () => {
  const neighbors = vi.fn((n) => [n + 1]);
  const layers = bfsLayers({ from: [0], neighbors, isGoal: (n) => n === 1 });
  expect(layers.next().value).toEqual([0]);
  expect(neighbors).not.toHaveBeenCalled();
  expect(layers.next().value).toEqual([1]);
  expect(layers.next()).toEqual({ done: true, value: { status: "found", steps: 1, path: [0, 1] } });
});

test("refuses a bare start and a state out of range", () => {
  expect(() => bfs({ from: "abc", neighbors: () => [] })).toThrow("a list of start states");
  expect(() => bfsIndexed({ size: 2, from: [0], neighbors: (_, visit) => visit(2) })).toThrow(
    "a state from 0 to 1, found 2",
  );
});

test.each([
  ["an array", (n) => [n + 1]],
  ["a set", (n) => new Set([n + 1])],
  [
    "a generator",
    function* (n) {
      yield n + 1;
    },
  ],
])("tells an indexed search whose neighbors returns %s to call visit", (_, neighbors) => {
  const options = { size: 3, from: [0], neighbors };
  expect(() => bfsIndexed(options)).toThrow("never called visit");
  expect(() => [...bfsLayers(options)]).toThrow("never called visit");
});

test("lets an indexed neighbors return what it likes, once it calls visit or has no move", () => {
  const depthsOf = (links) => {
    const neighbors = (n, visit) => links[n].filter((next) => visit(next) ?? true);
    return [...bfsIndexed({ size: 2, from: [0], neighbors }).depths];
  };
  expect(
    [
      [[1], []],
      [[0], []],
      [[], []],
    ].map(depthsOf),
  ).toEqual([
    [0, 1],
    [0, -1],
    [0, -1],
  ]);
});

test.each([
  ["arrays", [0], ([n]) => [[(n + 1) % 3], [(n + 2) % 3]]],
  ["objects", { at: [0] }, ({ at }) => [{ at: [(at[0] + 1) % 3] }]],
])("asks for a key when copies of %s spoil the answer", (_, start, neighbors) => {
  expect(() => bfs({ from: [start], neighbors, maxWork: 100 })).toThrow("give a key");
  expect(() => [...bfsLayers({ from: [start], neighbors, maxDepth: 5 })]).toThrow("give a key");
});

test("needs no key where the answer is right without one", () => {
  const neighbors = ([n]) => [[n + 1], [n - 1]];
  expect(bfs({ from: [[0]], neighbors, isGoal: ([n]) => n === 4 }).steps).toBe(4);
  expect(bfs({ from: [[0]], neighbors: ([n]) => [[n + 1]], maxWork: 9 }).status).toBe("limit");

  const tiles = Array.from({ length: 9 }, () => ({ isWall: false }));
  const next = (tile) => [tiles[(tiles.indexOf(tile) + 1) % 9]];
  expect([...bfsLayers({ from: [tiles[0]], neighbors: next })]).toHaveLength(9);
  expect(bfs({ from: [tiles[0]], neighbors: next, maxWork: 5 }).status).toBe("limit");
});

test("takes only equal plain data for copies, and only when there is no key", () => {
  const layersOf = (next, key) => [
    ...bfsLayers({ from: [next(0)], neighbors: (s) => [next(s.n + 1)], maxDepth: 3, key }),
  ];
  const hidden = (hide) => (n) => Object.defineProperty({ data: hide(n) }, "n", { value: n });
  const cyclic = (n) => {
    const loop = { n };
    loop.self = loop;
    return loop;
  };
  const unlike = [(n) => n, (n) => [[n]], (n) => new Set([n]), (n) => () => n, cyclic];
  for (const hide of unlike) expect(layersOf(hidden(hide))).toHaveLength(4);
  const alike = hidden(() => [null, "a"]);
  expect(layersOf(alike, ({ n }) => n)).toHaveLength(4);
  expect(() => layersOf(alike)).toThrow('the state {data:[null,"a"]} was met twice');
});

test("refuses a neighbors that is no function", () => {
  expect(() => bfs({ from: [0], neighbors: [] })).toThrow(
    "neighbors: expected a function, found an array",
  );
});
