export { drawings } from "./drawings";
export { explanations } from "./explanations";
export {
  costPixels,
  HEIGHT_RAMP,
  heightPixels,
  type Pixels,
} from "./pixels";
export { routeProfile } from "./route-profile";
export {
  type Glyph,
  type Role,
  type Screen,
  spellCell,
  spellIndex,
  spellWallState,
} from "./screen";
export { drawReach, drawTrail } from "./trail-drawing";
