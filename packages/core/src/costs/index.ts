export { type CheapestPathOptions, cheapestPath } from "./cheapest-path";
export { type CostFieldOptions, type CostFieldResult, costField } from "./cost-field";
export { Pathfinder, type PathfinderOptions } from "./pathfinder";
export type { CheapestPathResult, PathQuery } from "./router";
export type { CostRoute } from "./step-search";
export type { Costs } from "./terrain";
