import { graphDepths } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { count, edges, line, record, size } from "../input";
import * as plain from "../plain";
import { drawDepths } from "../report/pictures";
import { graphShapes } from "../shapes";
import { found } from "./found";
import { COMPARES_PARENTS, type UnionHabits, unionParents } from "./union-find";

interface Habits extends plain.SearchHabits, plain.GraphHabits, UnionHabits {
  countsItself?: boolean;
  /** Takes 1 off a count that has computer 1 only if a link leads back to it. */
  subtractsAlways?: boolean;
  /** Spreads along each link once, in the order given. */
  passesOnce?: boolean;
}

const MAX_COMPUTERS = 100;
const MAX_LINKS = 4950;

const depthsOf = (network: plain.Graph): Int32Array =>
  found(graphDepths({ ...network, from: 0 })).depths;

function infected(network: plain.Graph, habits: Habits): number {
  if (habits.comparesParents) {
    const parents = unionParents(network, habits);
    return parents.filter((parent) => parent === parents[0]).length;
  }
  if (habits.passesOnce) {
    const reached = new Set([0]);
    for (const [a, b] of network.edges) if (reached.has(a) || reached.has(b)) reached.add(a).add(b);
    return reached.size;
  }
  return plain.searchGraph(network, 0, habits).order.length;
}

function plainCount(network: plain.Graph, habits: Habits): number {
  const total = infected(network, habits);
  if (habits.subtractsAlways && total === 1) return -1;
  return total - (habits.countsItself ? 0 : 1);
}

export const virus = defineExercise({
  id: "2606",
  name: "virus",
  title: { en: "A spreading virus", ko: "퍼지는 바이러스" },
  statement: {
    task: {
      en: "A virus spreads both ways along every link of a network. Computer 1 has caught it. Count the other computers that will.",
      ko: "바이러스는 네트워크의 연결을 따라 양쪽으로 퍼집니다. 1번 컴퓨터가 감염되었을 때, 1번을 빼고 몇 대가 감염되는지 구하세요.",
    },
    input: {
      en: "The computers N on the first line, and the links M on the second. Then M lines, each with the two ends a and b of a link.",
      ko: "첫 줄에 컴퓨터의 수 N, 둘째 줄에 연결의 수 M이 주어집니다. 이어서 M개의 줄에 연결된 두 컴퓨터 a와 b가 주어집니다.",
    },
    output: {
      en: "Print the count, without computer 1.",
      ko: "1번을 제외하고 감염되는 컴퓨터의 수를 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 128 },
  input: record(
    line(size("vertexCount", "N", 1, MAX_COMPUTERS)),
    line(count("edges", "M", 0, MAX_LINKS)),
    edges(["a", "b"], "simple"),
  ),
  samples: ["7\n6\n1 2\n2 3\n1 5\n5 2\n5 6\n4 7\n"],
  corners: ["1\n0\n", "2\n0\n", "2\n1\n1 2\n", "3\n1\n2 3\n"],
  answer: (network) => depthsOf(network).filter((depth) => depth > 0).length,
  plain: plainCount,
  size: { unit: "computer count", least: 1, most: MAX_COMPUTERS },
  shapes: graphShapes(MAX_LINKS, false),
  largest: [
    ["sparse", MAX_COMPUTERS],
    ["path", MAX_COMPUTERS],
    ["crowded", MAX_COMPUTERS],
  ],
  mistakes: [
    plain.ONE_WAY_EDGES,
    {
      id: "one-pass-over-links",
      message: {
        en: "It looks at each link once, in the order given. But an early link can matter after a later one has spread the virus. Build the graph first, then search it.",
        ko: "연결을 입력 순서대로 한 번씩만 봅니다. 하지만 뒤의 연결로 감염된 컴퓨터가 앞의 연결을 따라 퍼뜨릴 수도 있습니다. 그래프를 먼저 만든 뒤 탐색하세요.",
      },
      habits: [{ passesOnce: true }],
    },
    COMPARES_PARENTS,
    {
      id: "counts-computer-one",
      message: {
        en: "Its count is one too many. Computer 1 is not counted: mark it before the search, and leave it out.",
        ko: "답보다 1 큰 값을 출력합니다. 1번 컴퓨터는 세지 않습니다. 탐색 전에 방문 표시를 하고, 개수에서는 빼세요.",
      },
      habits: [{ countsItself: true }, { leavesStartUnmarked: true }],
    },
    {
      id: "minus-one-when-alone",
      message: {
        en: "It prints -1 when computer 1 has no link, as when 1 is taken off a count that never had computer 1. Mark the start.",
        ko: "1번 컴퓨터에 연결이 없으면 -1을 출력합니다. 1번을 세지 않았는데 1을 빼면 이렇게 됩니다. 시작 정점에 방문 표시를 하세요.",
      },
      habits: [{ subtractsAlways: true }],
    },
    plain.MARKS_ON_POP,
  ],
  traits: [plain.answerIs("0")],
  board: (graph) => ({ graph }),
  draw: (network) => drawDepths(depthsOf(network)),
});
