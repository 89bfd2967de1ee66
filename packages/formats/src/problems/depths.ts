import {
  type GraphDepthsOptions,
  type GraphDepthsResult,
  graphDepths,
  type Limit,
} from "@gridwave/core";
import { checkLimit, flatEdges } from "@gridwave/core/checks";
import { lineChunks } from "../text/chunks";
import { readRecords } from "../text/rows";
import { Scanner } from "../text/scanner";
import { INPUT_LIMITS, type Problem } from "./problem";

export type DepthsQuestion = GraphDepthsOptions;

export type DepthsAnswer = Exclude<GraphDepthsResult, Limit>;

const EDGE = ["u", "v"];
const LINES_AT_ONCE = 32_768;

// The judge counts vertices from 1, and the library from 0.
export const depths: Problem<DepthsQuestion, DepthsAnswer> = {
  aliases: ["24446"],
  summary: "Give each vertex's BFS depth in a graph",
  sample: "5 5 1\n1 4\n1 2\n2 3\n2 4\n3 4\n",

  parse(text, { limits = INPUT_LIMITS } = {}) {
    const scanner = new Scanner(text).begin();
    const [vertexCount, edgeCount, root] = scanner.wholeNumbers(["vertices", "edges", "start"]);
    scanner.within(vertexCount, 1, Infinity, "a vertex count");
    scanner.within(edgeCount, 0, Infinity, "an edge count");
    checkLimit(scanner.place, vertexCount, limits.vertices, "vertices");
    checkLimit(scanner.place, edgeCount, limits.edges, "edges");
    const from = scanner.within(root, 1, vertexCount, "a start vertex") - 1;
    const edges = new Int32Array(2 * Math.min(edgeCount, text.length >> 1));
    const readEdge = (index: number): void => {
      const ends = scanner.wholeNumbers(EDGE);
      edges[2 * index] = scanner.within(ends[0], 1, vertexCount, "a vertex") - 1;
      edges[2 * index + 1] = scanner.within(ends[1], 1, vertexCount, "a vertex") - 1;
    };
    readRecords(scanner, edgeCount, "edge", readEdge, () => scanner.plainPairs(vertexCount, edges));
    return { vertexCount, edges, from };
  },

  print({ vertexCount, edges, from = 0 }) {
    const ends = flatEdges(edges, vertexCount);
    const edgeAt = (index: number): string => `${ends[2 * index] + 1} ${ends[2 * index + 1] + 1}`;
    return [
      `${vertexCount} ${ends.length / 2} ${from + 1}\n`,
      ...lineChunks(ends.length / 2, edgeAt),
    ].join("");
  },

  solve: (question, budget) => graphDepths({ ...question, maxWork: budget?.maxWork }),

  *printAnswer(_, answer) {
    for (let at = 0; at < answer.depths.length; at += LINES_AT_ONCE) {
      yield `${answer.depths.subarray(at, at + LINES_AT_ONCE).join("\n")}\n`;
    }
  },
};
