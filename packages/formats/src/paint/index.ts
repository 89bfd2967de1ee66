export { printable } from "../text/printable";
export { drawings } from "./drawings";
export { explanations } from "./explanations";
export { ROUTE_COLOUR, routePicture } from "./picture";
export {
  type Colour,
  HEIGHT_RAMP,
  heightColour,
  heightPixels,
  type Pixels,
  wallPixels,
} from "./pixels";
export { routeProfile } from "./route-profile";
export { type Role, type Screen, spellCell } from "./screen";
