export { linkFragment, readFragment } from "./link";
export { type GridScene, SCENE_LIMITS, type Scenes, stagings } from "./scene";
export { isSnapshot, parseSnapshot, printSnapshot, type Snapshot } from "./snapshot";
