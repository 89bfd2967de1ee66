export type { CellSize } from "./ground";
export {
  type Minimize,
  type TrailFound,
  type TrailOptions,
  type TrailResult,
  trailPath,
} from "./trail";
