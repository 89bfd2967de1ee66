// The little of well-known text that is needed without proj4.

/** The first node whose keyword is one of `keywords`, such as `"PROJCS|GEOGCS"`, with all that it holds. */
export function nodeOf(text: string, keywords: string): string | undefined {
  const start = text.search(new RegExp(`\\b(${keywords})\\s*\\[`, "i"));
  if (start < 0) return undefined;
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"[^"]*"|[[\]]/g)) {
    if (token === "[") depth++;
    if (token === "]" && --depth === 0) return text.slice(start, start + index + 1);
  }
  return undefined;
}

/** The first unit of length in a node. */
export function lengthUnitIn(node: string): { name: string; metres: number } | undefined {
  const match = /\b(?:LENGTH)?UNIT\s*\[\s*"([^"]*)"\s*,\s*([^,\]]+)/i.exec(node);
  return match ? { name: match[1], metres: Number(match[2]) } : undefined;
}

const LOCAL = "LOCAL_CS|ENGCRS|ENGINEERINGCRS";

/** Whether a system is a site's own grid, with no place on Earth. */
export function isLocal(crs: string): boolean {
  return nodeOf(crs, LOCAL) !== undefined;
}

/** The metres in the unit of a site's own grid, if it has one. */
export function localUnitOf(crs: string): number | undefined {
  const node = nodeOf(crs, LOCAL) ?? "";
  // GDAL saves a projection that it cannot look up as a local one. Mercator's metres are stretched.
  if (/(pseudo|web|world)\W?_?mercator/i.test(node)) return undefined;
  const unit = lengthUnitIn(node);
  return unit && unit.metres > 0 && !/unknown|degree/i.test(unit.name) ? unit.metres : undefined;
}
