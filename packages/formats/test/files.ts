import { encode } from "fast-png";
import { writeArrayBuffer } from "geotiff";
import { gridReader } from "../src/raster";

export const bytesOf = (content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

export const read = async (name, content, { problem = "min-range", ...options } = {}) =>
  gridReader(problem, { name, ...options })(bytesOf(content));

export const rowsOf = ({ grid: { rows, cols, values } }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => values[row * cols + col]),
  );

export const png = (width, height, data, options) =>
  encode({ width, height, data, channels: 1, ...options });

/** 2×3 heights, 30 m apart in UTM zone 52N, with 9999 for no-data. */
export const geoTiff = (tags) =>
  new Uint8Array(
    writeArrayBuffer(Uint16Array.of(10, 20, 9999, 40, 50, 600), {
      width: 3,
      height: 2,
      GDAL_NODATA: "9999\0",
      GTModelTypeGeoKey: 1,
      GTRasterTypeGeoKey: 1,
      ProjectedCSTypeGeoKey: 32652,
      ModelPixelScale: [30, 30, 0],
      ModelTiepoint: [0, 0, 0, 499985, 15, 0],
      ...tags,
    }),
  );

export const ESRI =
  "ncols 3\nnrows 2\nxllcorner 127\nyllcorner 37\ncellsize 0.5\nNODATA_value -9999\n1 2 -9999\n4 5.5 6\n";
export const MAP = "type octile\nheight 2\nwidth 3\nmap\n.@G\nTS.\n";
