// Compiled and never run: it fails the type check if the client loses its types.
import type { SolverName } from "@gridwave/formats/problems";
import { hc } from "hono/client";
import type { AppType } from "./index";

const { v1 } = hc<AppType>("/") satisfies { v1: Record<SolverName, unknown> };

export async function leastRange(): Promise<number | string> {
  // @ts-expect-error A grid is rows of numbers.
  await v1["min-range"].$post({ json: { grid: [["1"]] } });
  const response = await v1["min-range"].$post({ json: { grid: [[1, null]] } });
  if (response.status !== 200) return (await response.json()).detail;
  const result = await response.json();
  // @ts-expect-error Only a found route has a range.
  result.range;
  return result.status === "found" ? result.range : result.reason;
}
