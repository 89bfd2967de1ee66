import { knight, wallBreak } from "@gridwave/formats/problems";
import { conversions, type Scenes } from "@gridwave/formats/scenes";

type Scene = Scenes["knight"];

const { parse, sample } = knight;
const { sceneOf } = conversions.knight;

const FENCE = `
  .....##.....
  .....##.....
  .....##.....
  .....##.....
  .....##.....
  .....##.....
  .....##.....
  .....#......`;

/** The view opens on the first. */
export const presets = {
  sample: (): Scene => sceneOf(parse(sample)),
  corner: (): Scene => sceneOf(parse("1\n8\n0 0\n1 1")),
  fence: (): Scene => ({
    grid: wallBreak.parse(FENCE).grid,
    from: { row: 1, col: 2 },
    to: { row: 1, col: 9 },
  }),
  island: (): Scene => sceneOf(parse("1\n3\n0 0\n1 1")),
  wide: (): Scene => sceneOf(parse("1\n300\n150 150\n10 290")),
};
