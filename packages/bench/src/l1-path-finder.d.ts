declare module "l1-path-finder" {
  import type { NdArray } from "ndarray";

  export default function createPlanner(walls: NdArray): {
    search(fromRow: number, fromCol: number, toRow: number, toCol: number, path: number[]): number;
  };
}
