import { cheapestPath } from "@gridwave/core";
import { extentOf } from "@gridwave/core/checks";
import { costTrace } from "@gridwave/core/trace";
import { describeBlockedEnd } from "@gridwave/formats/problems";
import { conversions, type Scenes } from "@gridwave/formats/scenes";
import { type Outcome, routeOf } from "../../search/outcome";
import { type CostReplay, costOf, costReplayOf } from "./cost-replay";
import { type RouteShape, shapeOf } from "./route-shape";

export interface Analysis {
  /** The cheapest route, as A* finds it if there are replays. */
  readonly outcome: Outcome;
  readonly cost: number;
  readonly shape: RouteShape;
  /** BFS, Dijkstra and A*; none for a map too big to record them on. */
  readonly replays: CostReplay[];
  readonly dearest: number;
}

/** The three records take about 170 bytes a cell. With a turn cost, a search takes more besides. */
const MAX_RECORDED_CELLS = 2 ** 21;

export function analyse(scene: Scenes["path"]): Analysis {
  const question = conversions.path.questionOf(scene);
  const { grid, ...options } = question;
  const isRecorded = grid.values.length <= MAX_RECORDED_CELLS / (scene.turnCost ? 2 : 1);
  const strategies = isRecorded ? (["bfs", "dijkstra", "a-star"] as const) : [];
  const replays = strategies.map((strategy) =>
    costReplayOf(scene, strategy, costTrace(grid, strategy, options)),
  );
  const common = { replays, dearest: extentOf(grid).high };
  const found = (route: Int32Array, cost: number, shape = shapeOf(scene, route)): Analysis => ({
    ...common,
    cost,
    shape,
    outcome: { status: "found", route, facts: { cost } },
  });

  const aStar = replays.at(-1);
  if (aStar?.route.length) return found(aStar.route, costOf(aStar), aStar.shape);
  const answer = cheapestPath(grid, options);
  if (answer.status === "found") return found(routeOf(grid, answer), answer.cost);
  const blocked =
    answer.status === "limit" ? undefined : describeBlockedEnd("path", question, answer);
  const route = new Int32Array();
  return {
    ...common,
    cost: -1,
    shape: shapeOf(scene, route),
    outcome: { status: answer.status, route, blocked },
  };
}
