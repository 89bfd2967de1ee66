export { printable } from "../text/printable";
export { drawings } from "./drawings";
export { explanations } from "./explanations";
export {
  HEIGHT_RAMP,
  heightPixels,
} from "./pixels";
export { routeProfile } from "./route-profile";
export { type Role, type Screen, spellCell, spellIndex, spellWallState } from "./screen";
