import { problems } from "@gridwave/formats/problems";
import { FIELDS } from "../inputs/heights";
import { randomEdges, scatteredWalls } from "../inputs/maps";
import { inFloods, median, seeds, time, timeOnce } from "../measure";
import { CLI, runMetered, runNode, scratchFile } from "../processes";
import { figure, floodsRow, type Row, type Suite } from "../report";

function wholeProcess(
  work: string,
  command: string,
  inputOf: (seed: number) => string,
  atMost: number,
): Row {
  const ratios = seeds(5).map((seed) => {
    const file = scratchFile("input.txt", inputOf(seed));
    const ratio = (): number =>
      timeOnce(() => runNode([CLI, command, file])) / timeOnce(() => runNode(["-e", "0"]));
    return median(seeds(5).map(ratio));
  });
  return {
    work,
    value: median(ratios),
    unit: "× node -e 0",
    atMost,
    detail: `worst seed ${figure(Math.max(...ratios))}×`,
  };
}

function* tile(): Generator<Row> {
  const side = 3601;
  const files = seeds(3).map((seed) => {
    const bytes = Buffer.alloc(2 * side * side);
    FIELDS.terrain(side, seed).values.forEach((height, cell) => {
      bytes.writeInt16BE(Math.round(height / 4), 2 * cell);
    });
    return scratchFile(`N3${seed}E127.hgt`, bytes);
  });
  const startUp = time(() => runNode([CLI, "--version"]), 9);
  const timings = files.map((file) =>
    inFloods(side, () => time(() => runNode([CLI, "min-range", file])) - startUp),
  );
  yield floodsRow("3601² .hgt tile, file to answer, less start-up", timings, 6);
  const peaks = files.map((file) => runMetered(["min-range", file]).megabytes);
  yield { work: "the same, peak memory", value: Math.max(...peaks), unit: " MB", atMost: 300 };
}

export const suite: Suite = {
  title: "The whole CLI process",
  *rows() {
    for (const side of [10, 100]) {
      const heights = (seed: number): string =>
        problems["min-range"].print({ grid: FIELDS.noise(side, seed) });
      yield wholeProcess(`min-range, ${side}²`, "1981", heights, 1.8);
    }
    for (const maxBreaks of [1, 10]) {
      const walls = (seed: number): string =>
        problems["wall-break"].print({ grid: scatteredWalls(1000, 0.3, seed), maxBreaks });
      yield wholeProcess(`wall-break, 1000², K = ${maxBreaks}`, "14442", walls, 3.5);
    }
    const boards = (row: number): string =>
      problems.knight.print(
        seeds(100).map((col) => ({ rows: 300, cols: 300, from: { row, col } })),
      );
    yield wholeProcess("knight, 100 boards of 300²", "7562", boards, 3.5);
    const graph = (seed: number): string =>
      problems.depths.print({ vertexCount: 100_000, edges: randomEdges(100_000, 200_000, seed) });
    yield wholeProcess("depths, 200,000 edges", "24446", graph, 3.5);
    yield* tile();
  },
};
