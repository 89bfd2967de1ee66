import type { Size } from "@gridwave/core";
import { quote } from "@gridwave/core/checks";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { InputError } from "../../text/message";
import { unconverted } from "../convert";
import { damaged, whichBand } from "../errors";
import { readNoData } from "../no-data";
import { geoTransformOf } from "../place/georeference";
import { SLACK } from "../place/lattice";
import type { Georeference, Scaling } from "../raster";
import { scalingOf } from "../scale";
import { allOf, type Window } from "../window";
import type { Piece } from "./mosaic";

/** One band of a VRT. */
interface Vrt {
  readonly size: Size;
  readonly georeference: Georeference | undefined;
  readonly scaling: Scaling | undefined;
  readonly heightUnit: string | undefined;
  readonly sources: readonly VrtSource[];
}

interface VrtSource extends Omit<Piece, "open"> {
  readonly band: number;
  readonly noData: readonly number[];
}

const SOURCE = /^(Simple|Complex)Source$/;

/** What each element may hold. Anything else could change the values. */
const PLAIN = {
  dataset: /^(SRS|GeoTransform|VRTRasterBand|MaskBand|Metadata|Description|OverviewList)$/,
  band: /^((Simple|Complex)Source|NoDataValue|HideNoDataValue|Scale|Offset|UnitType|ColorInterp|Metadata|Description|Histograms|Overview)$/,
  source: /^(Source(Filename|Band|Properties)|(Src|Dst)Rect|NODATA|UseMaskBand)$/,
};

/** GDAL's virtual file systems, URLs, drivers' prefixes, inline XML and Windows shares. */
const NOT_LOCAL = /^(\/vsi|[^/\\]{2,}:|<|[/\\]{2})/;

/** @param path The VRT's own name, which its files' names may be relative to. */
export function parseVrt(text: string, path: string, band?: number): Vrt {
  const refuse = (feature: string): never => {
    const cause = `this VRT does more than place local files: it has ${feature}`;
    throw unconverted(`VRT (${feature})`, cause, path, "-co TILED=YES");
  };
  const checkPlain = (element: XmlElement, allowed: RegExp): void => {
    if (element.attributes.subClass && element.attributes.subClass !== "VRTSourcedRasterBand")
      refuse(`the class ${quote(element.attributes.subClass)}`);
    const other = childrenOf(element).find(({ name }) => !allowed.test(name));
    if (other) refuse(`the element ${quote(other.name)}`);
  };

  const root = rootOf(text);
  checkPlain(root, PLAIN.dataset);
  // Each file's own mask is applied, so a mosaic of those says nothing more.
  const masks = childrenOf(root, /^MaskBand$/).flatMap((mask) => childrenOf(mask));
  const maskSources = masks.flatMap((mask) => childrenOf(mask, /Source$/));
  if (!maskSources.every((source) => textIn(source, "SourceBand")?.startsWith("mask")))
    refuse("a mask of its own");
  const [rows, cols] = ["rasterYSize", "rasterXSize"].map((side) => countOf(root.attributes[side]));
  const bands = childrenOf(root, /^VRTRasterBand$/);
  if (band ? band > bands.length : bands.length !== 1) throw whichBand("VRT", bands.length, band);
  const chosen = bands[(band ?? 1) - 1];
  checkPlain(chosen, PLAIN.band);
  const { dataType = "Byte" } = chosen.attributes;

  const sources = childrenOf(chosen, SOURCE).map((source): VrtSource => {
    checkPlain(source, PLAIN.source);
    const file = childOf(source, "SourceFilename");
    if (!file?.text) throw damaged("VRT", "a source names no file");
    if (NOT_LOCAL.test(file.text)) refuse(`the source ${quote(file.text)}`);
    if (/\.vrt$/i.test(file.text)) refuse(`the VRT ${quote(file.text)} within it`);
    const type = childOf(source, "SourceProperties")?.attributes.DataType ?? dataType;
    if (type !== dataType && !dataType.startsWith("Float")) refuse("a change of data type");
    const isRelative = file.attributes.relativeToVRT === "1" && !/^([/\\]|\w:)/.test(file.text);
    const name = (isRelative ? path.replace(/[^/\\]*$/, "") : "") + file.text;
    const noData = [textIn(source, "NODATA"), textIn(chosen, "NoDataValue")];
    return {
      name,
      band: countOf(textIn(source, "SourceBand") ?? "1"),
      noData: noData.flatMap((value) => readNoData(value) ?? []),
      ...placementOf(source, name, { rows, cols }),
    };
  });
  if (sources.length === 0) throw damaged("VRT", "it names no files");
  const transform = textIn(root, "GeoTransform");
  const place = geoTransformOf(transform);
  if (transform && !place) throw damaged("VRT", "its GeoTransform is not six numbers");
  return {
    size: { rows, cols },
    georeference: place && { ...place, crs: textIn(root, "SRS") },
    scaling: scalingOf({ scale: textIn(chosen, "Scale"), offset: textIn(chosen, "Offset") }),
    heightUnit: textIn(chosen, "UnitType"),
    sources,
  };
}

function placementOf(source: XmlElement, name: string, size: Size): Omit<Piece, "name" | "open"> {
  const [from, to] = ["SrcRect", "DstRect"].map((tag) => rectOf(childOf(source, tag)));
  if (!from && !to) return { place: allOf(size), origin: allOf(size) };
  if (!from || !to) throw damaged("VRT", `${name} has only one of SrcRect and DstRect`);
  const isWhole = (cells: number): boolean => Math.abs(cells - Math.round(cells)) <= SLACK;
  const isSameSize = Math.hypot(from.rows - to.rows, from.cols - to.cols) <= SLACK;
  if (!isSameSize || ![from, to].flatMap(Object.values).every(isWhole)) {
    const why = isSameSize ? "it is shifted by part of a cell" : "its cells are of another size";
    const text = `${name} does not line up with the VRT's grid: ${why}; resample the tiles into one file with gdalwarp`;
    throw new InputError({ id: "misfit-tile", tile: name, text });
  }
  const [top, left, rows, cols] = [to.top, to.left, to.rows, to.cols].map(Math.round);
  const origin = { top: top - Math.round(from.top), left: left - Math.round(from.left) };
  return { place: { top, left, rows, cols }, origin };
}

function rectOf(element: XmlElement | undefined): Window | undefined {
  if (!element) return undefined;
  const terms = ["yOff", "xOff", "ySize", "xSize"].map((key) => Number(element.attributes[key]));
  if (!terms.every(Number.isFinite)) throw damaged("VRT", `a ${element.name} is not four numbers`);
  const [top, left, rows, cols] = terms;
  return { top, left, rows, cols };
}

function rootOf(text: string): XmlElement {
  let root: XmlElement | null;
  try {
    ({ root } = parseXml(text));
  } catch (error) {
    throw damaged("VRT", (error as Error).message.split("\n")[0]);
  }
  if (root?.name === "VRTDataset") return root;
  throw damaged("VRT", "it has no VRTDataset");
}

/** GDAL's sizes and bands are 32-bit. */
function countOf(text = ""): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) < 2 ** 31) return Number(text);
  throw damaged("VRT", `expected a size or a band of at least 1, found ${quote(text)}`);
}

function childrenOf({ children }: XmlElement, name = /./): XmlElement[] {
  return children
    .filter((child) => child instanceof XmlElement)
    .filter((one) => name.test(one.name));
}

function childOf(element: XmlElement, tag: string): XmlElement | undefined {
  return childrenOf(element).find(({ name }) => name === tag);
}

function textIn(element: XmlElement, tag: string): string | undefined {
  return childOf(element, tag)?.text.trim() || undefined;
}
