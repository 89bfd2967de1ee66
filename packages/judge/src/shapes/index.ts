export * from "./graphs";
export * from "./grids";
