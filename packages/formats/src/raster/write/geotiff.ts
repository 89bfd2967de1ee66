import { globals } from "geotiff";
import type { Georeference, Raster } from "../raster";
import { type GeoKeys, systemKeys } from "./system-keys";
import { type Fields, floatTiff } from "./tiff";
import type { TimesWriter } from "./writer";

const [PIXEL_SCALE, TIE_POINT, TRANSFORMATION] = [33550, 33922, 34264];
const [KEY_DIRECTORY, KEY_DOUBLES, KEY_TEXT] = [34735, 34736, 34737];
const NO_DATA = 42113;
const PIXEL_IS_AREA = 1;

/** The minutes to each cell, placed as far as the input is. */
export async function geoTiffWriter({ georeference }: Raster): Promise<TimesWriter> {
  const keys = georeference?.crs ? await systemKeys(georeference.crs) : undefined;
  const fields = {
    ...(georeference && placeFields(georeference)),
    ...(keys && keyFields({ ...keys, GTRasterTypeGeoKey: PIXEL_IS_AREA })),
    [NO_DATA]: textField("-1"),
  };
  return ({ minutes }) => floatTiff(minutes, fields);
}

/** More programs read a scale and a tie point, but those hold only a grid with north up. */
function placeFields(place: Georeference): Fields {
  const { x0, y0, xPerCol, yPerRow, xPerRow = 0, yPerCol = 0 } = place;
  if (xPerRow === 0 && yPerCol === 0 && xPerCol > 0 && yPerRow < 0) {
    return {
      [PIXEL_SCALE]: Float64Array.of(xPerCol, -yPerRow, 0),
      [TIE_POINT]: Float64Array.of(0, 0, 0, x0, y0, 0),
    };
  }
  const matrix = [
    [xPerCol, xPerRow, 0, x0],
    [yPerCol, yPerRow, 0, y0],
    [0, 0, 0, 0],
    [0, 0, 0, 1],
  ];
  return { [TRANSFORMATION]: Float64Array.from(matrix.flat()) };
}

/** A key holds a code itself, and points to its place in another field for a measure or a text. */
function keyFields(keys: GeoKeys): Fields {
  const entries: number[][] = [];
  const doubles: number[] = [];
  let text = "";
  for (const [id, name] of Object.entries(globals.geoKeyNames)) {
    const value = keys[name];
    if (value === undefined) continue;
    if (typeof value === "string") {
      entries.push([Number(id), KEY_TEXT, value.length + 1, text.length]);
      text += `${value}|`;
    } else if (typeof value === "number" && isCode(name)) {
      entries.push([Number(id), 0, 1, value]);
    } else {
      const measures = [value].flat();
      entries.push([Number(id), KEY_DOUBLES, measures.length, doubles.length]);
      doubles.push(...measures);
    }
  }
  return {
    [KEY_DIRECTORY]: Uint16Array.of(1, 1, 0, entries.length, ...entries.flat()),
    ...(doubles.length > 0 && { [KEY_DOUBLES]: Float64Array.from(doubles) }),
    ...(text && { [KEY_TEXT]: textField(text) }),
  };
}

function isCode(name: string): boolean {
  return /(Type|Datum|Meridian|Units|Ellipsoid|Projection|Trans)GeoKey$/.test(name);
}

/** A byte for each character, so that the keys' offsets hold. */
function textField(text: string): Uint8Array {
  return new TextEncoder().encode(`${text.replace(/[^ -~]/g, "_")}\0`);
}
