import { decodeHead, type Sliceable } from "../text/decode";

/** A name in lower case is one of our formats or archives; the rest we do not read. */
const BINARY: Record<string, RegExp> = {
  geotiff: /^(II[*+]\0|MM\0[*+])/,
  png: /^\x89PNG/,
  // biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are binary files
  gz: /^\x1f\x8b/,
  zip: /^PK(\x03\x04|\x05\x06)/,
  XLS: /^\xd0\xcf\x11\xe0/,
  Zstandard: /^\x28\xb5\x2f\xfd/,
  RAR: /^Rar!\x1a/,
  NetCDF: /^CDF[\x01\x02\x05]/,
  HDF4: /^\x0e\x03\x13\x01/,
  // biome-ignore-end lint/suspicious/noControlCharactersInRegex: the rest have none
  JPEG: /^\xff\xd8\xff/,
  "JPEG 2000": /^(\0\0\0\fjP|\xff\x4f\xff\x51)/,
  GIF: /^GIF8[79]a/,
  BMP: /^BM.{4}\0{4}/s,
  WebP: /^RIFF.{4}WEBP/s,
  HEIF: /^.{4}ftyp(hei[cx]|avif|mif1)/s,
  PDF: /^%PDF-/,
  "HDF5 or NetCDF": /^\x89HDF/,
  "GeoPackage or SQLite": /^SQLite format 3/,
  "Erdas Imagine": /^EHFA_HEADER/,
  DTED: /^UHL1/,
  LAS: /^LASF/,
  Shapefile: /^\0\0'\n/,
  NumPy: /^\x93NUMPY/,
  Parquet: /^PAR1/,
  "7z": /^7z\xbc\xaf/,
  XZ: /^\xfd7zXZ/,
  bzip2: /^BZh\d1AY/,
  tar: /^.{257}ustar/s,
};

const TEXT: Record<string, RegExp> = {
  asc: /^\s*n(col|row)s\s+\d+\s+n(col|row)s\s/i,
  map: /^\s*type\s+octile\s/i,
  VRT: /^\s*(<\?xml[^>]*>\s*)?<VRTDataset/,
  "XML or HTML": /^\s*<(\?xml|!doctype|html|svg)/i,
};

/** What a file's first bytes say that it is. */
export function signatureOf(file: Sliceable): string | undefined {
  const bytes = String.fromCharCode(...file.subarray(0, 264));
  // Every signature has a letter or a byte past ASCII, so a grid of digits costs one test.
  if (/^[\d\s.,#-]*$/.test(bytes)) return undefined;
  const among = (signatures: Record<string, RegExp>, head: string): string | undefined =>
    Object.keys(signatures).find((name) => signatures[name].test(head));
  return among(BINARY, bytes) ?? among(TEXT, decodeHead(file, 1024));
}
