import type { Message, Remedy, Wording } from "@gridwave/formats/text";
import type { Setting, SettingQuestion } from "../words/diagnostic";

const both = (en: string, ko: string): Wording => ({ en, ko });

const ASKS: Record<Setting, Wording> = {
  format: both("How should it be read?", "어떻게 읽을까요?"),
  noData: both("Does that value mean no data?", "이 수가 값 없음을 뜻하나요?"),
  heightRange: both("What heights are black and white?", "검은색과 흰색의 높이는 얼마인가요?"),
  heightUnit: both("What unit are its values in?", "값의 단위는 무엇인가요?"),
  band: both("Which band should be read?", "어느 밴드를 읽을까요?"),
  crs: both("Which coordinate system is it in?", "어느 좌표계인가요?"),
  cellSize: both("How many metres wide is a cell?", "한 칸의 너비는 몇 미터인가요?"),
  numbers: both("What are its numbers?", "이 수들은 무엇인가요?"),
};

/** By a setting's value or, for a format, by the last of its words. */
const CHOICES: Record<string, Wording | undefined> = {
  "": both("Leave it out", "이 설정 없이 읽기"),
  none: both("Every value is a height", "모든 값이 높이"),
  m: both("Metres", "미터"),
  ft: both("Feet", "피트"),
  "us-ft": both("US survey feet", "미국 측량 피트"),
  "EPSG:4326": both("Degrees on WGS 84", "WGS 84 경위도"),
  costs: both("Read as costs", "비용으로 읽기"),
  heights: both("Read as heights", "높이로 읽기"),
  rows: both("The first line is data", "첫 줄도 값"),
  header: both("The first line is a header", "첫 줄은 머리글"),
  "no-header": both("The first line is data", "첫 줄도 값"),
  names: both("The first column is names", "첫 열은 행 이름"),
  "no-names": both("The first column is data", "첫 열도 값"),
  "decimal-point": both("1.5 is one and a half", "소수점은 점(1.5)"),
  "decimal-comma": both("1,5 is one and a half", "소수점은 쉼표(1,5)"),
  "keep-empty": both("Empty lines are rows", "빈 줄도 행"),
  "skip-empty": both("Skip empty lines", "빈 줄 건너뛰기"),
  totals: both("They are totals", "합계이니 빼기"),
  "no-totals": both("They are data", "합계가 아니라 값"),
  points: both("Each line is a point", "한 줄이 한 점"),
  "no-points": both("Each line is a row", "한 줄이 한 행"),
  down: both("Positive is down", "양수가 아래쪽"),
  up: both("Positive is up", "양수가 위쪽"),
};

function labelOf(setting: Setting, value: string): Wording {
  const known = CHOICES[setting === "format" ? value.replace(/.*[:,]/, "") : value];
  if (known) return known;
  const list = value.replaceAll(",", ", ");
  if (setting === "noData") return both(`Take ${list} as no data`, `${list}: 값 없음으로 읽기`);
  if (setting === "band") return both(`Band ${value}`, `${value}번 밴드`);
  return setting === "format"
    ? both(`Read as ${value}`, `${value} 형식으로 읽기`)
    : both(list, list);
}

export function askFor(setting: Setting, values: readonly string[] = []): SettingQuestion {
  return {
    ...ASKS[setting],
    setting,
    choices: values.map((value) => ({ ...labelOf(setting, value), value })),
    // No list holds every coordinate system.
    isOpen: values.length === 0 || setting === "crs",
  };
}

/** Asked only for the unit, a user would say metres of a picture whose greys are no heights. */
const AS_THEY_ARE: SettingQuestion = {
  ...both("Is each grey level itself a height?", "밝기 값이 곧 높이인가요?"),
  setting: "heightUnit",
  choices: [{ ...both("Grey 100 is 100 m", "밝기 100이 100 m"), value: "m" }],
};

/** A question for each setting that would settle a note or a refusal. */
export function questionsOf(message: Message): SettingQuestion[] {
  if (message.id === "no-height-range") return [askFor("heightRange"), AS_THEY_ARE];
  if (message.id === "needless-option")
    return [{ ...askFor(message.option, [""]), ...ASKS.format, isOpen: false }];
  const from = (remedy?: Remedy): SettingQuestion[] =>
    remedy ? [askFor(remedy.option, remedy.values), ...from(remedy.or)] : [];
  return from(message.remedy);
}
