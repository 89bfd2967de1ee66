import { mismatch, quote } from "@gridwave/core/checks";
import { decodeText } from "../../text/decode";
import { parseJson } from "../../text/json";
import { InputError } from "../../text/message";
import { badInput } from "../errors";
import type { Point } from "./georeference";

/** A polygon or a line of a GeoJSON file, in longitude and latitude. */
export interface Area {
  readonly label: string;
  readonly isLine: boolean;
  /** A polygon's outline and then its holes, or the parts of a line. */
  readonly parts: readonly (readonly Point[])[];
}

const PLACE = "the areas to avoid";
const MAX_NESTING = 8;

/** Every polygon and line of a GeoJSON file. Anything else is refused, since it would be walked over. */
export function readAreas(bytes: Uint8Array): Area[] {
  const json = parseJson(decodeText(bytes), PLACE);
  const system = fieldOf(fieldOf(fieldOf(json, "crs"), "properties"), "name");
  if (system !== undefined && !/CRS:?8[34]h?$|:(4326|4979|4269|4258)$/.test(String(system)))
    throw mismatch("bad-input", PLACE, "longitudes and latitudes on WGS 84", system);
  if (fieldOf(json, "type") !== "FeatureCollection") {
    const type = fieldOf(fieldOf(json, "geometry") ?? json, "type");
    return areasOf(json, isLine(type) ? "the line" : "the polygon", 0);
  }
  return listOf(fieldOf(json, "features"), "features").flatMap((feature, at) =>
    areasOf(feature, `feature ${at + 1}`, 0),
  );
}

export function swappedArea(area: string, evidence: string): InputError {
  const text = `${PLACE}, ${area}: its axes look swapped, since ${evidence}; GeoJSON has a longitude and then a latitude`;
  return new InputError({ id: "swapped-area", area, text });
}

function areasOf(node: unknown, label: string, depth: number): Area[] {
  const type = fieldOf(node, "type");
  if (type === "Feature" && depth === 0) {
    const properties = fieldOf(node, "properties");
    const name = ["name", "Name", "NAME", "title"].map((key) => fieldOf(properties, key));
    const given = name.find((value) => typeof value === "string" && value !== "");
    const geometry = fieldOf(node, "geometry");
    return geometry === null ? [] : areasOf(geometry, given ? quote(given) : label, 1);
  }
  if (type === "GeometryCollection" && depth < MAX_NESTING) {
    const parts = listOf(fieldOf(node, "geometries"), label);
    return parts.flatMap((part) => areasOf(part, label, depth + 1));
  }
  if (type !== "Polygon" && type !== "MultiPolygon" && !isLine(type)) {
    const wanted = "a Polygon, LineString, MultiPolygon or MultiLineString";
    throw mismatch("bad-input", `${PLACE}, ${label}`, wanted, type ?? node);
  }
  const coordinates = listOf(fieldOf(node, "coordinates"), label);
  const nested = type === "LineString" ? [coordinates] : coordinates;
  return (type === "MultiPolygon" ? nested : [nested]).map((parts) => ({
    label,
    isLine: isLine(type),
    parts: listOf(parts, label).map((part) => listOf(part, label).map((at) => pointOf(at, label))),
  }));
}

function isLine(type: unknown): boolean {
  return type === "LineString" || type === "MultiLineString";
}

function pointOf(position: unknown, label: string): Point {
  const [lon, lat] = listOf(position, label);
  const isNumbers = typeof lon === "number" && typeof lat === "number";
  if (isNumbers && Math.abs(lon) <= 360 && Math.abs(lat) <= 90) return [lon, lat];
  const isSwapped = isNumbers && Math.abs(lat) <= 360 && Math.abs(lon) <= 90;
  if (isSwapped) throw swappedArea(label, `${lat} is no latitude`);
  throw badInput(
    `${PLACE}, ${label}: expected a longitude and then a latitude, found ${quote(lon)},${quote(lat)}`,
  );
}

function fieldOf(node: unknown, name: string): unknown {
  return typeof node === "object" && node !== null ? Reflect.get(node, name) : undefined;
}

function listOf(value: unknown, label: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw mismatch("bad-input", `${PLACE}, ${label}`, "an array", value);
}
