// Boils 9 MB of EPSG and Esri listings down to the table that src/raster/place/epsg.ts reads.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const epsg = Object.values(require("epsg-index/all.json"));
const esri = require("@esri/proj-codes/pe_list_geogcs.json").GeographicCoordinateSystems;
const proj4 = require("proj4");

const keyOf = (name) => name.toLowerCase().replace(/^d_|[^a-z0-9]/g, "");
const datumIn = (wkt) => /DATUM\["([^"]+)/.exec(wkt ?? "")?.[1];

/** A datum goes by the code of its first geographic system. These find it by name, and by any other. */
const named = {};
const coded = {};
for (const [code, ...names] of [
  ...esri.map(({ latestWkid, wkt }) => [latestWkid, datumIn(wkt)]),
  ...epsg
    .filter(({ kind }) => /GEOG/.test(kind))
    .map(({ code, wkt, name }) => [code, datumIn(wkt), name]),
]) {
  const keys = names.filter(Boolean).map(keyOf);
  coded[code] ??= named[keys[0]] ?? Number(code);
  for (const key of keys) named[key] ??= coded[code];
}

// proj4's shifts come first: epsg-index has the rotations of many, such as Amersfoort's, reversed.
const shifts = {};
for (const [code, datum] of Object.entries(coded))
  shifts[datum] ??= proj4.Proj(`+proj=longlat +datum=EPSG_${code}`).datum_params?.join();

/** What is a default, is about heights, or is a datum shift. */
const IDLE =
  / \+((towgs84|nadgrids|geoid\w+|vunits|no_defs|type|wktext)\S*|units=m|[xy]_0=0|lat_0=0|k=1)(?= |$)/g;

const systems = {};
const heightUnits = {};
for (const { code, kind, name, wkt, proj4: text, unit } of epsg) {
  if (kind === "CRS-VERTCRS") heightUnits[code] = unit;
  // The definitions of these leave out their unit, or that their axes point south and west.
  if (unit === "grad" || /proj=(cass.*pm=ferro|longlat.*pm=paris)/.test(text)) continue;
  if (!/\+proj=(?!geocent)/.test(text)) continue;
  const datum = coded[code] ?? named[keyOf(datumIn(wkt) ?? name.split(/ [/+] /)[0])] ?? 0;
  if (datum) shifts[datum] ??= /towgs84=(\S+)/.exec(text)?.[1];
  systems[code] = [text.replace(IDLE, ""), datum];
}

mkdirSync("dist", { recursive: true });
const table = JSON.stringify({ systems, named, shifts, heightUnits });
// As a string, it parses faster than as an object, and bundlers pass it through untouched.
writeFileSync("dist/epsg.js", `export default ${JSON.stringify(table)};\n`);
