// A user's program. The test compiles it beside the types that openapi-typescript generates.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema";

type Code = components["schemas"]["ProblemDetails"]["code"];

// @ts-expect-error The codes are an enum.
export const misspelt: Code = "too-big";

export async function askEverything(fetch: (request: Request) => Promise<Response>) {
  const { POST } = createClient<paths>({ baseUrl: "http://127.0.0.1", fetch });
  const from = { row: 0, col: 0 };
  const level = await POST("/v1/min-range", {
    body: { grid: [[1, 3, null]], to: { row: 0, col: 1 } },
  });
  const maze = await POST("/v1/wall-break", { body: { grid: [[0, 1, 0]], from } });
  const knight = await POST("/v1/knight", { body: { rows: 2, cols: 3, blocked: [] } });
  const graph = await POST("/v1/depths", { body: { vertexCount: 2, edges: [[0, 1]] } });
  const path = await POST("/v1/path", {
    body: { grid: [[0, 2, 1]], from: [from], costs: { 0: 1, 2: 5 }, closest: true },
  });
  const trail = await POST("/v1/trail", {
    body: { grid: [[0, 3]], cellSize: { width: [30], height: 30 }, moves: 8, maxGrade: 5 },
  });
  // @ts-expect-error A grid is rows of numbers.
  const refused = await POST("/v1/min-range", { body: { grid: [["1"]] } });
  // @ts-expect-error Only a found route has a range.
  level.data?.range;
  const code: Code | undefined = refused.error?.code;
  return {
    range: level.data?.status === "found" ? level.data.range : level.data?.reason,
    broken: maze.data?.status === "found" && maze.data.broken,
    moves: knight.data?.status === "found" && knight.data.steps,
    depths: graph.data?.depths,
    cost: path.data?.status === "found" ? path.data.cost : path.data?.closest?.cost,
    grade: trail.data?.status === "found" ? trail.data.steepest : trail.data?.leastGrade,
    code,
  };
}
