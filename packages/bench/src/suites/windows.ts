import { equal } from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { openDataset, scaleOf } from "@gridwave/formats/raster";
import { allOf, type Landscape, planTrail } from "@gridwave/formats/windows";
import { FIELDS } from "../inputs/heights";
import { median, seeds } from "../measure";
import { CLI, runMetered, runNode, scratchFile } from "../processes";
import { figure, type Row, ratioRow, type Suite } from "../report";

const TILE = 512;
const HILLS = FIELDS.terrain(4 * TILE, 1);

/** The hills and their mirror images, without end. */
function heightAt(row: number, col: number): number {
  const [down, across] = [row, col].map((at) => at % (2 * HILLS.rows));
  const fold = (at: number): number => Math.min(at, 2 * HILLS.rows - 1 - at);
  return HILLS.values[fold(down) * HILLS.cols + fold(across)];
}

const tiles = new Map<string, Buffer>();

function tileAt(top: number, left: number): Buffer {
  const key = [top, left].map((at) => at % (2 * HILLS.rows)).join();
  const heights = (): Float32Array =>
    new Float32Array(TILE ** 2).map(
      (_, cell) => 1500 + heightAt(top + Math.floor(cell / TILE), left + (cell % TILE)) / 4,
    );
  const tile = tiles.get(key) ?? deflateSync(heights(), { level: 1 });
  tiles.set(key, tile);
  return tile;
}

/** A square of 10 m cells in UTM, as Deflate tiles of floats, from so many cells down and across. */
function tiledTiff(name: string, side: number, offset: number): string {
  const across = Math.ceil(side / TILE);
  const blocks = Array.from({ length: across ** 2 }, (_, at) =>
    tileAt(offset + TILE * Math.floor(at / across), offset + TILE * (at % across)),
  );
  const [starts, lengths, first] = [0, 4, 8].map((bytes) => 256 + bytes * blocks.length);
  const size = { 256: side, 257: side, 322: TILE, 323: TILE };
  const tags = Object.entries({ ...size, 258: 32, 259: 8, 324: starts, 325: lengths, 339: 3 });
  const head = Buffer.alloc(first);
  head.set([0x49, 0x49, 42, 0, 8, 0, 0, 0, tags.length]);
  tags.forEach(([tag, value], at) => {
    head.writeUInt32LE(Number(tag) + 4 * 65_536, 10 + 12 * at);
    head.writeUInt32LE(tag === "324" || tag === "325" ? blocks.length : 1, 14 + 12 * at);
    head.writeUInt32LE(value, 18 + 12 * at);
  });
  blocks.reduce((start, { length }, at) => {
    head.writeUInt32LE(start, starts + 4 * at);
    head.writeUInt32LE(length, lengths + 4 * at);
    return start + length;
  }, first);
  scratchFile(
    `${name}.tfw`,
    [10, 0, 0, -10, 450_000 + 10 * offset, 4_150_000 - 10 * offset].join("\n"),
  );
  return scratchFile(`${name}.tif`, Buffer.concat([head, ...blocks]));
}

function* largeTiff(): Generator<Row> {
  const offset = 8 * TILE;
  const walkIn = (file: string, shift: number): string[] => [
    ...[CLI, "trail", file, "--crs", "EPSG:26912"],
    ...["--from", `${shift + 700},${shift + 580}`, "--to", `${shift + 1360},${shift + 1460}`],
  ];
  const large = walkIn(tiledTiff("large", 10_812, 0), offset);
  const crop = walkIn(tiledTiff("crop", 2048, offset), 0);
  const { lines, megabytes } = runMetered(large.slice(1));
  const [summary] = lines;
  equal(summary, runNode(crop).trim());
  const work = "11 km walk in a 10812² tiled GeoTIFF";
  yield {
    work: `${work}, peak memory`,
    value: megabytes,
    unit: " MB",
    atMost: 400,
    detail: summary,
  };
  yield ratioRow(
    `${work}, against a 2048² crop`,
    () => runNode(large),
    () => runNode(crop),
    1.5,
  );
}

/** The milliseconds to open a tile's bytes and plan a walk on it. */
async function timeWalk(tile: Uint8Array, sizes?: Landscape["sizes"]): Promise<number> {
  const begun = performance.now();
  const open = async (): Promise<Uint8Array> => tile;
  const files = { open, openTile: open, beside: () => undefined, onNote() {} };
  const heights = await openDataset(["N37E127.hgt"], "trail", {}, files);
  const rules = { bounds: allOf(heights.grid), boundsName: "", isWaterClosed: true };
  const stops = [
    { row: 1800, col: 1800 },
    { row: 1915, col: 1943 },
  ];
  const landscape = { heights, scale: await scaleOf(heights), ...rules, ...(sizes && { sizes }) };
  equal((await planTrail(landscape, { stops })).answer.status, "found");
  return performance.now() - begun;
}

async function* srtmTile(): AsyncGenerator<Row> {
  const heights = new Int16Array(3601 ** 2).map(
    (_, cell) => 1000 + heightAt(Math.floor(cell / 3601), cell % 3601) / 2,
  );
  const tile = Buffer.from(heights.buffer).swap16();
  const pairs: number[][] = [];
  for (const _ of seeds(9))
    pairs.push([
      await timeWalk(tile),
      await timeWalk(tile, { small: Infinity, most: Infinity, margin: 1 }),
    ]);
  const [part, whole] = [0, 1].map((at) => median(pairs.map((pair) => pair[at])));
  yield {
    work: "5 km walk in a 3601² .hgt tile, against the same with the whole tile read, without start-up",
    value: part / whole,
    unit: "× the time",
    atMost: 1,
    detail: `${figure(part)} ms against ${figure(whole)} ms`,
  };
  const trail = [CLI, "trail", scratchFile("N37E127.hgt", tile), "--from", "1800,1800", "--to"];
  // The least peak has no window, and from a cell to itself it has no search either.
  yield ratioRow(
    "the same as a process, against one that reads the whole tile and does not search",
    () => runNode([...trail, "1915,1943"]),
    () => runNode([...trail, "1800,1800", "--minimize", "peak"]),
  );
}

export const suite: Suite = {
  title: "Windows of large maps",
  async *rows() {
    yield* largeTiff();
    yield* srtmTile();
  },
};
