export { locatorOf } from "./locator";
export type { Raster } from "./raster";
export { extensionOf, formatNames, gridReader, problemFor } from "./read";
export { knownLocator, routeWriter } from "./write";
