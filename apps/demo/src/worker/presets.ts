import type { Cell } from "@gridwave/core";
import { type ProblemName, problems, type Questions } from "@gridwave/formats/problems";
import { type Scenes, stagings } from "@gridwave/formats/scenes";
import { Random } from "@gridwave/judge/random";
import { hills, scattered } from "./random-scenes";

function fromText<Name extends ProblemName>(
  name: Name,
  text: string,
  options: Partial<Scenes[Name]> = {},
): () => Scenes[Name] {
  return () => ({ ...stagings[name].sceneOf(problems[name].parse(text)), ...options });
}

function made<Name extends ProblemName>(
  name: Name,
  make: () => Questions[Name],
): () => Scenes[Name] {
  return () => stagings[name].sceneOf(make());
}

function board(squares: string, from: Cell, to: Cell): () => Scenes["knight"] {
  return () => ({ grid: problems["wall-break"].parse(squares).grid, from, to });
}

const MILLION = { rows: 1000, cols: 1000 };

const VALLEY = `
  42 44 47 55 63 71 78 80 74 66 60 57 61 68
  40 43 45 49 58 69 77 76 67 55 48 47 53 62
  31 37 44 46 52 61 70 66 54 46 44 45 47 55
  22 28 38 45 47 53 58 52 47 44 39 41 46 50
  15 19 29 41 45 46 48 47 45 38 30 35 45 49
  12 14 22 33 39 42 43 40 34 27 24 33 44 48
  16 13 17 24 29 33 35 31 25 20 22 34 43 47
  25 19 15 18 21 24 25 22 18 17 25 37 44 46`;

const HEIGHT_TRAP = `
  5 3 3 0 0
  8 0 4 0 0
  8 7 5 6 8`;

const WALL_TRAP = `
  .#....#..
  .#.##.#..
  .#.##.#..
  .#.##.#..
  ...##.#..`;

const ROOMS = `
  ...#...#...#..
  ...#.#.#.#.#..
  ...#.#...#.#..
  ...#.#####.#..
  ...#.#...#.#..
  .....#.#...#..`;

const SEALED = `
  ....##..
  .#..##..
  .#..##..
  ....##..`;

const FENCE = `
  .....##.....
  .....##.....
  .....##.....
  .....##.....
  .....##.....
  .....##.....
  .....##.....
  .....#......`;

const TOWNS = `14 16 1
  1 2\n1 3\n1 4\n2 5\n2 6\n3 4\n3 7\n4 7\n4 8\n5 9\n6 7\n6 10\n8 11\n10 11\n12 13\n13 14`;

const RING = "7 7 1\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n1 7";

/** Each view's examples. It opens on the first. */
const PRESETS = {
  "min-range": {
    hillside: fromText("min-range", VALLEY),
    sample: fromText("min-range", problems["min-range"].sample),
    trap: fromText("min-range", HEIGHT_TRAP),
    hills: made("min-range", () => ({ grid: hills({ rows: 60, cols: 100 }, 120, new Random(7)) })),
    million: made("min-range", () => ({ grid: hills(MILLION, 2000, new Random(7)) })),
  },
  "wall-break": {
    trap: fromText("wall-break", WALL_TRAP),
    sample: fromText("wall-break", problems["wall-break"].sample),
    rooms: fromText("wall-break", ROOMS, { maxBreaks: 3 }),
    sealed: fromText("wall-break", SEALED),
    million: made("wall-break", () => {
      const corners = [0, 999].map((at) => ({ row: at, col: at }));
      return { grid: scattered(MILLION, 0.3, corners, new Random(2)) };
    }),
  },
  knight: {
    sample: fromText("knight", problems.knight.sample),
    corner: fromText("knight", "1\n8\n0 0\n1 1"),
    fence: board(FENCE, { row: 1, col: 2 }, { row: 1, col: 9 }),
    island: fromText("knight", "1\n3\n0 0\n1 1"),
    wide: fromText("knight", "1\n300\n150 150\n10 290"),
  },
  depths: {
    towns: fromText("depths", TOWNS),
    sample: fromText("depths", problems.depths.sample),
    ring: fromText("depths", RING),
    oneWay: fromText("depths", RING, { from: 2, directed: true }),
  },
};

export const presets: { [Name in ProblemName]: Record<string, () => Scenes[Name]> } = PRESETS;

export type PresetName<Name extends ProblemName> = keyof (typeof PRESETS)[Name];
