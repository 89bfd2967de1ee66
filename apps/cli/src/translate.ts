// Words what the readers, the library and commander say. Only a run with such a message loads this.
import type { GridwaveError } from "@gridwave/core";
import { inKorean, phraseInKorean } from "@gridwave/formats/korean";
import { InputError, type Message, type Remedy, type Wording } from "@gridwave/formats/text";
import type { CommanderError } from "commander";

/** The flag for each of a reading's options, and what stands for its value. */
const FLAGS: Record<Remedy["option"], [flag: string, placeholder: string]> = {
  format: ["--input-format", "NAME"],
  noData: ["--nodata", "N"],
  crs: ["--crs", "EPSG:N"],
  cellSize: ["--cell-size", "METRES"],
  heightUnit: ["--height-unit", "UNIT"],
  heightRange: ["--height-range", "LOW,HIGH"],
  band: ["--band", "N"],
};

/** A reader's message with its remedy as a flag, or an error of the library. */
export function readerWording(said: GridwaveError | Message): Wording {
  const message = said instanceof InputError ? said.detail : said;
  const en = "id" in message ? message.text : message.message;
  const ko = inKorean(said).replace(/\.$/, "");
  const advice = "id" in message && adviceOn(message);
  return advice ? { en: `${en}; ${advice.en}`, ko: `${ko}. ${advice.ko}` } : { en, ko };
}

function adviceOn(message: Message): Wording | undefined {
  if (message.id !== "needless-option") return message.remedy && remedyWording(message.remedy);
  const [flag] = FLAGS[message.option];
  return { en: `leave out ${flag}`, ko: `${flag} 옵션을 빼세요` };
}

function remedyWording({ option, values, when, or }: Remedy): Wording {
  const [flag, placeholder] = FLAGS[option];
  const en = `${when ? `${when}, ` : ""}use ${flag} ${values.join(" or ") || placeholder}`;
  const ko = `${when ? `${phraseInKorean(when)} ` : ""}${flag} ${values.join(" 또는 ") || placeholder} 옵션을 쓰세요`;
  const other = or && remedyWording(or);
  return other ? { en: `${en}; or ${other.en}`, ko: `${ko}. 또는 ${other.ko}` } : { en, ko };
}

/** An area to avoid, as `landscape.ts` names it: the reader's label, "of" and its file. */
export function areaInKorean(area: string): string {
  return area.replace(
    /^(".*?"|.*?) of (.*)/,
    (_, label, file) => `${file}의 ${phraseInKorean(label)}`,
  );
}

/** Commander gives only its sentence, so the names and values are taken out of that. */
const USAGE_ERRORS: [english: RegExp, korean: string][] = [
  [/^unknown option ('.*')/, "알 수 없는 옵션입니다: $1"],
  [/^unknown command ('.*')/, "알 수 없는 명령입니다: $1"],
  [/\(Did you mean one of (.*)\?\)$/, "(혹시 $1 중 하나인가요?)"],
  [/\(Did you mean (.*)\?\)$/, "(혹시 $1인가요?)"],
  [/^missing required argument ('.*')$/, "$1 인수가 빠졌습니다"],
  [/^option ('.*') argument missing$/, "$1 옵션에 값이 빠졌습니다"],
  [/^option ('.*') cannot be used with option ('.*')$/, "$1 옵션은 $2 옵션과 함께 쓸 수 없습니다"],
  [
    /^option ('.*?') argument ('.*') is invalid\. Allowed choices are (.*)\.$/,
    "$1 옵션의 값($2)이 올바르지 않습니다. $3 중에서 고르세요",
  ],
  [
    /^too many arguments for ('.*')\. Expected (\d+) arguments? but got (\d+)\.$/,
    "$1 명령의 인수가 너무 많습니다. $2개까지인데 $3개를 받았습니다",
  ],
];

export function usageWording({ message }: CommanderError): Wording {
  const en = message.replace(/^error: /, "").replaceAll("\n", " ");
  const ko = USAGE_ERRORS.reduce((text, [english, korean]) => text.replace(english, korean), en);
  return { en, ko };
}
