import { wallBreak } from "@gridwave/formats/problems";
import { conversions, type Scenes } from "@gridwave/formats/scenes";
import { Random } from "@gridwave/judge/random";
import { MILLION, scattered } from "../grid/random-grids";

type Scene = Scenes["wall-break"];

const { parse, sample } = wallBreak;
const { sceneOf } = conversions["wall-break"];

const TRAP = `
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

const CORNERS = [0, 999].map((at) => ({ row: at, col: at }));

/** The view opens on the first. */
export const presets = {
  trap: (): Scene => sceneOf(parse(TRAP)),
  sample: (): Scene => sceneOf(parse(sample)),
  rooms: (): Scene => sceneOf({ ...parse(ROOMS), maxBreaks: 3 }),
  sealed: (): Scene => sceneOf(parse(SEALED)),
  million: (): Scene => sceneOf({ grid: scattered(MILLION, 0.3, CORNERS, new Random(2)) }),
};
