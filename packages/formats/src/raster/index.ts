export { locatorOf } from "./locator";
export type { Raster } from "./raster";
export { extensionOf, formatNames, gridReader } from "./read";
export { knownLocator, routeWriter } from "./write";
