import { GridwaveError } from "@gridwave/core";
import { quote } from "@gridwave/core/checks";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import type { GridSolver } from "../problems/table";
import type { Sliceable } from "../text/decode";
import { foreignKind } from "./convert";
import { badInput, damaged, decoding } from "./errors";
import { formatByExtension, unsupportedFormat } from "./formats";
import { MAX_HGT_BYTES } from "./hgt";
import { inflateUpTo } from "./inflate";
import type { Beside } from "./raster";
import { signatureOf } from "./signature";

interface Input<Bytes extends Sliceable = Uint8Array> {
  readonly bytes: Bytes;
  readonly name: string;
  readonly path: string;
  readonly beside: Beside | undefined;
}

const MAX_UNPACKED_BYTES = 150_000_000;
/** This much of a zip inflates to 16 MB at most. */
const SLICE = 16_384;

/** Zips that are documents, by a file that each holds. */
const DOCUMENTS = {
  "xl/workbook.xml": "XLSX",
  "word/document.xml": "DOCX",
  "content.xml": "OpenDocument",
  "doc.kml": "KMZ",
};

/** The file inside a gzip, or the one grid inside a zip, with the zip's other files beside it. */
export function unpacked(input: Input, problem: GridSolver): Promise<Input<Sliceable>> {
  if (signatureOf(input.bytes) === "gz") return decoding("gzip", () => gunzipped(input));
  return decoding("zip", () => {
    const { bytes, beside } = input;
    const sizes = new Map<string, number>();
    unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
    for (const [name, kind] of Object.entries(DOCUMENTS))
      if (sizes.has(name)) throw unsupportedFormat(kind, problem);
    const name = gridAmong([...sizes.keys()]);
    const entry = (wanted: string): Uint8Array => unzipped(bytes, wanted, sizes.get(wanted) ?? 0);
    const folder = input.name.replace(/[^/\\]*$/, "");
    const length = sizes.get(name) ?? 0;
    checkUnpacked(name, length);
    return {
      bytes: onDemand(length, () => entry(name)),
      name,
      path: input.path && `/vsizip/${input.path}/${name}`,
      beside: (other) =>
        sizes.has(other)
          ? decoding("zip", () => entry(other))
          : beside?.(folder + other.replace(/^.*[/\\]/, "")),
    };
  });
}

/** An SRTM tile is placed by its name and size, so one that no window comes to is never inflated. */
function onDemand(length: number, inflate: () => Uint8Array): Sliceable {
  let bytes: Uint8Array | undefined;
  return {
    length,
    subarray(start, end) {
      try {
        bytes ??= inflate();
      } catch (error) {
        throw damaged("zip", error);
      }
      return bytes.subarray(start, end);
    },
  };
}

function gunzipped({ bytes, name, path, beside }: Input): Input {
  // Pages that are never written cost no memory.
  const out = new Uint8Array(Math.min(1032 * bytes.length, limitFor(name)));
  const length = inflateUpTo([bytes], out.length, (chunk, offset) => out.set(chunk, offset));
  checkUnpacked(name, length);
  return {
    bytes: out.subarray(0, length),
    name: name.replace(/\.gz$/i, ""),
    path: path && `/vsigzip/${path}`,
    beside,
  };
}

function gridAmong(names: readonly string[]): string {
  // macOS adds a hidden twin of every file.
  const files = names.filter((name) => !/(^|\/)(\.[^/]*)?$/.test(name));
  const grids = files.filter(formatByExtension);
  // A download's preview and metadata are no rivals to its heights.
  const maps = grids.filter((name) => /\.(hgt|tiff?|asc|xyz)$/i.test(name));
  const foreign = files.filter((name) => foreignKind(name));
  const others = files.filter((name) => !/\.(prj|xml)$/i.test(name));
  const choices = [maps, foreign, grids, others].find(({ length }) => length > 0) ?? [];
  if (choices.length === 1) return choices[0];
  const listed = choices.slice(0, 3).map(quote).join(", ") + (choices.length > 3 ? "…" : "");
  throw badInput(
    `expected a zip that holds one grid, found ${listed || "none"}; unpack it and give one file`,
  );
}

/** One file of a zip. It is inflated a slice at a time, since the zip may understate its size. */
function unzipped(zip: Uint8Array, name: string, size: number): Uint8Array {
  checkUnpacked(name, size);
  const out = new Uint8Array(size);
  let length = 0;
  let isDone = false;
  const reader = new Unzip((file) => {
    if (file.name !== name) return;
    if (file.compression !== 0 && file.compression !== 8)
      throw badInput("this zip is encrypted or not packed with Deflate; unpack it first");
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (length + chunk.length > size)
        throw new Error(`${quote(name)} is longer than it declares`);
      out.set(chunk, length);
      length += chunk.length;
      isDone = isLast;
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length && !isDone; at += SLICE)
    reader.push(zip.subarray(at, at + SLICE), at + SLICE >= zip.length);
  if (length < size) throw new Error(`${quote(name)} ends early`);
  return out;
}

function limitFor(name: string): number {
  return formatByExtension(name) === "hgt" ? MAX_HGT_BYTES : MAX_UNPACKED_BYTES;
}

function checkUnpacked(name: string, length: number): void {
  const limit = limitFor(name);
  if (length <= limit) return;
  const advice = limit === MAX_HGT_BYTES ? " for an SRTM tile" : "; unpack it first";
  throw new GridwaveError(
    "too-large",
    `this archive unpacks to more than the limit of ${limit} bytes${advice}`,
  );
}
