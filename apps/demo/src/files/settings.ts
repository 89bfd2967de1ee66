import { HEIGHT_UNITS, locatorOf, type Raster, type ReadOptions } from "@gridwave/formats/raster";
import type { GridScene, Scenes } from "@gridwave/formats/scenes";
import { InputError, readNumber } from "@gridwave/formats/text";
import type { Setting } from "../words/diagnostic";
import { numberIn } from "../words/numbers";
import { TaskError } from "../worker/task-worker";
import type { Settings } from "./input";
import { askFor } from "./questions";

export interface Options extends ReadOptions {
  /** For a trail, in metres, in place of what the file says. */
  readonly cellSize?: number;
  readonly numbers?: string;
}

/** What each setting that holds numbers takes. */
const NUMERIC = {
  noData: {
    fits: () => true,
    en: "numbers with commas between them, or none",
    ko: "쉼표로 구분한 수 또는 none이",
  },
  heightRange: {
    fits: ([low, high, ...rest]) => low < high && rest.length === 0,
    en: "two heights, the lower first, such as 200, 4800",
    ko: "200, 4800처럼 낮은 높이와 높은 높이가",
  },
  band: {
    fits: ([band, ...rest]) => Number.isInteger(band) && band >= 1 && rest.length === 0,
    en: "a whole number from 1 up",
    ko: "1 이상의 정수가",
  },
  cellSize: {
    fits: ([metres, ...rest]) => metres >= 0.001 && metres <= 1e6 && rest.length === 0,
    en: "one number from 0.001 to 1,000,000, such as 2.5",
    ko: "2.5처럼 0.001 이상 1,000,000 이하의 수 하나가",
  },
} satisfies { [Name in Setting]?: { fits(numbers: number[]): boolean; en: string; ko: string } };

/** Settings as the readers take them. One that makes no sense is asked for again. */
export function optionsOf(settings: Settings = {}): Options {
  const typed = (setting: Setting): string | undefined => settings[setting]?.trim() || undefined;

  function numbersOf(setting: keyof typeof NUMERIC): number[] | undefined {
    const text = typed(setting);
    const isOne = setting === "cellSize" && text !== undefined;
    const numbers = isOne
      ? [numberIn(text)]
      : text?.split(/\s*,\s*|\s+/).map((word) => readNumber(word) ?? NaN);
    const { fits, en, ko } = NUMERIC[setting];
    if (!numbers || (numbers.every(Number.isFinite) && fits(numbers))) return numbers;
    throw new TaskError({
      en: `expected ${en}; found "${text}"`,
      ko: `${ko} 필요한데 다른 것("${text}")이 있습니다.`,
      questions: [askFor(setting)],
    });
  }

  const range = numbersOf("heightRange");
  return {
    format: typed("format"),
    noData: typed("noData")?.toLowerCase() === "none" ? "none" : numbersOf("noData"),
    heightRange: range && [range[0], range[1]],
    heightUnit: HEIGHT_UNITS.find((unit) => unit === settings.heightUnit),
    band: numbersOf("band")?.[0],
    crs: typed("crs")?.replace(/^(?:epsg:\s*)?(?=\d)/i, "EPSG:"),
    cellSize: numbersOf("cellSize")?.[0],
    numbers: typed("numbers"),
  };
}

/** Refuses a system that a user named, if it is unknown or does not fit the grid. */
export async function checkSystem(raster: Raster): Promise<void> {
  await locatorOf(raster).catch((error) => {
    if (!(error instanceof InputError) || error.detail.id === "bad-crs") throw error;
  });
}

/** What settings change in a scene whose file is not at hand. */
export async function sceneChange(
  footprint: Raster,
  settings: Settings,
): Promise<Pick<GridScene, "georeference" | "heightUnit"> & Pick<Scenes["trail"], "cellSize">> {
  const { crs, heightUnit, cellSize } = optionsOf(settings);
  const georeference = crs && footprint.georeference && { ...footprint.georeference, crs };
  if (georeference) await checkSystem({ ...footprint, georeference });
  return {
    ...(georeference && { georeference }),
    ...((heightUnit || settings.heightUnit === "") && { heightUnit }),
    ...("cellSize" in settings && { cellSize }),
  };
}
