import { mismatch } from "@gridwave/core/checks";
import { jsonChunks } from "../../text/chunks";
import { extensionOf, type Raster } from "../raster";
import type { RouteWriter, TimesWriter } from "./writer";

/** It is given the raster first, so that it can refuse before the search is run. */
type WriterFor<Writer> = (raster: Raster) => Promise<Writer>;

function track(name: keyof typeof import("./tracks")): WriterFor<RouteWriter> {
  return async (raster) => {
    const write = await (await import("./tracks"))[name](raster);
    return function* (route, _, question) {
      for (const text of write(route, question)) yield withoutExponents(text);
    };
  };
}

/** GPX forbids them, and some readers of the other formats take them for words. */
function withoutExponents(text: string): string {
  return text.replace(/(\d)\.?(\d*)e([+-]\d+)/g, (_, first, rest, exponent) =>
    exponent < 0
      ? `0.${"0".repeat(-exponent - 1)}${first}${rest}`
      : first + rest.padEnd(Number(exponent), "0"),
  );
}

const ROUTE_WRITERS: Record<string, WriterFor<RouteWriter>> = {
  png: async (raster) => (await import("./picture")).pngWriter(raster),
  csv: track("csvWriter"),
  json: async () =>
    function* (route) {
      yield* jsonChunks(route);
      yield "\n";
    },
  geojson: track("geoJsonWriter"),
  gpx: track("gpxWriter"),
};

const geoTiff: WriterFor<TimesWriter> = async (raster) =>
  (await import("./geotiff")).geoTiffWriter(raster);

const TIMES_WRITERS: Record<string, WriterFor<TimesWriter>> = {
  tif: geoTiff,
  tiff: geoTiff,
  geojson: async (raster) => (await import("./outlines")).outlinesWriter(raster),
  png: async (raster) => (await import("./picture")).bandsWriter(raster),
};

/** Checks that a file's extension names a format for a route, and returns the way to write it. */
export function routeWriter(name: string): WriterFor<RouteWriter> {
  return writerOf(name, ROUTE_WRITERS, "the route's file");
}

/** The same for walking times. */
export function timesWriter(name: string): WriterFor<TimesWriter> {
  return writerOf(name, TIMES_WRITERS, "the file of times");
}

function writerOf<Writer>(name: string, formats: Record<string, Writer>, place: string): Writer {
  const extension = extensionOf(name);
  if (Object.hasOwn(formats, extension)) return formats[extension];
  const wanted = `a name that ends in .${Object.keys(formats).join(", .")}`;
  throw mismatch("bad-option", place, wanted, name);
}
