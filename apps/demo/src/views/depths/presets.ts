import { depths } from "@gridwave/formats/problems";
import { conversions, type Scenes } from "@gridwave/formats/scenes";

type Scene = Scenes["depths"];

const { parse, sample } = depths;
const { sceneOf } = conversions.depths;

const TOWNS = `14 16 1
  1 2\n1 3\n1 4\n2 5\n2 6\n3 4\n3 7\n4 7\n4 8\n5 9\n6 7\n6 10\n8 11\n10 11\n12 13\n13 14`;

const RING = "7 7 1\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n1 7";

/** The view opens on the first. */
export const presets = {
  towns: (): Scene => sceneOf(parse(TOWNS)),
  sample: (): Scene => sceneOf(parse(sample)),
  ring: (): Scene => sceneOf(parse(RING)),
  oneWay: (): Scene => sceneOf({ ...parse(RING), from: 2, directed: true }),
};
