import { InputError } from "../text/message";
import type { Captions } from "./raster";

type ColumnRole = "x" | "y" | "height" | "depth" | "id";

/** The escapes are Korean: longitude, latitude, depth, three words for height, and "number". */
const ROLES: [ColumnRole, RegExp][] = [
  ["x", /^((x|xcoord|lon|long|longitude|lng|east|eastings?|rechtswert|\uacbd\ub3c4) )+$/],
  ["y", /^((y|ycoord|lat|latitude|north|northings?|hochwert|\uc704\ub3c4) )+$/],
  ["depth", /\b(depths?|tiefe)\b|\uc218\uc2ec/],
  [
    "height",
    /\b(z|ele|elev|elevations?|heights?|alt|altitudes?)\b|\uace0\ub3c4|\ud45c\uace0|\ub192\uc774/,
  ],
  ["id", /^(|id|[fo]id|object ?id|pointid|index|unnamed|no|name|row|col|\ubc88\ud638) $/],
];

/** Words that go with a name and change nothing. The escape is Korean for "coordinate". */
const PADDING =
  /\b(point|pos|position|coords?|coordinates?|cent(er|re|roid)|utm|wgs|decimal|dd|deg(rees?)?( (e|n|east|north))?|in)\b|\uc88c\ud45c/g;

const UNITS = Object.entries({
  "us-ft": /\b(us ?(survey )?f(oo|ee)?t|f(oo|ee)?t ?us|survey f(oo|ee)?t)\b/,
  ft: /\bf(oo|ee)?t\b|\ud53c\ud2b8/,
  m: /\b(m|masl|met(er|re)s?)\b/,
  dm: /\b(dm|decimet(er|re)s?)\b/,
  cm: /\b(cm|centimet(er|re)s?)\b/,
  mm: /\b(mm|millimet(er|re)s?)\b/,
  km: /\b(km|kilomet(er|re)s?)\b/,
  fathom: /\bfathoms?\b/,
  yard: /\b(yd|yards)\b/,
  inch: /\b(inch(es)?\b|in$)/,
});

/** `POINT_X`, `elevFt` and `Elev. (ft)` as plain words. */
function wordsIn(label: string): string {
  const parted = label.slice(0, 200).replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return parted
    .toLowerCase()
    .replace(/[^a-z\u00c0-\uffff]+/g, " ")
    .trim();
}

export function unitIn(label: string): string | undefined {
  // KM alone is a column's letters, and "Foot" and "30 m" are where it lies.
  if (/^([a-z]{1,2}|foot)$|(^|[\s=_-])[\d.]+\s*[a-z]+$/i.test(label.slice(0, 200)))
    return undefined;
  const words = wordsIn(label);
  return UNITS.find(([, spelling]) => spelling.test(words))?.[0];
}

export function roleOf(label: string): ColumnRole | undefined {
  // X1 and Y2 are two columns of many.
  if (/^[xy][\W_]?\d+$/i.test(label)) return undefined;
  const words = wordsIn(label.replace(/[([].*/, ""));
  const name = UNITS.reduce((rest, [, unit]) => rest.replace(unit, ""), words).replace(PADDING, "");
  const spaced = `${name.trim().replace(/ +/g, " ")} `;
  return ROLES.find(([, spelling]) => spelling.test(spaced))?.[0];
}

/**
 * The labels among the lines above a table's numbers, each with any unit on the line below.
 *
 * @param header The line to take if none names X and Y.
 */
export function labelsAmong(
  lines: readonly (readonly string[])[],
  header: readonly string[],
): readonly string[] {
  const at = lines.findLastIndex((line) => axesOf(line));
  // The same word over every column may be their unit.
  if (at < 0)
    return header.length > 1 && new Set(header).size === 1
      ? header.map((one) => `${one} (${one})`)
      : header;
  return lines[at].map((name, col) =>
    lines[at + 1]?.[col] ? `${name} (${lines[at + 1][col]})` : name,
  );
}

/** A table with more columns than this is no list of points; its labels may be A to Z. */
const MAX_FIELDS = 20;

/** The columns of X and Y, and then each that could be Z, if the labels name the first two. */
export function axesOf(labels: readonly string[]): number[] | undefined {
  if (labels.length < 3 || labels.length > MAX_FIELDS) return undefined;
  if (labels.some((label) => /^(west|south)$/i.test(label))) return undefined;
  // Surveyors write E and N.
  const isSurvey = labels.length <= 4;
  const roles = labels.map((label) =>
    roleOf(isSurvey ? label.replace(/^e\b/i, "east").replace(/^n\b/i, "north") : label),
  );
  const [x, y] = [roles.indexOf("x"), roles.indexOf("y")];
  if (x < 0 || y < 0) return undefined;
  if (labels.length === 3) return [x, y, 3 - x - y];
  const columns = (...wanted: (ColumnRole | undefined)[]): number[] =>
    roles.flatMap((role, at) => (wanted.includes(role) ? [at] : []));
  const named = columns("height", "depth");
  return [x, y, ...(named.length > 0 ? named : columns(undefined))];
}

/** What ends "Heights in feet", "Survey (m)" and "Units: ft", and what shows that it is no height's. */
const STATED =
  /(?:[([]|\bin |\b(?:units?|elev\w*?|heights?)[\W_]+)([a-z]+(?:[ _-][a-z]+){0,4})[)\].\s]*$/i;
const ACROSS =
  /\b(cells?|spacing|distance|horizontal|map|[xy]|coord\w*|eastings?|northings?|station)\b/;
/** A spreadsheet has no more columns. */
const MAX_LABELS = 16_384;

/** The unit that the labels over columns of heights give them, or else that a title does. */
export function heightUnitIn({ labels, titles }: Captions): string | undefined {
  const [unit, other] = new Set(labels.slice(0, MAX_LABELS).flatMap((one) => unitIn(one) ?? []));
  if (other) {
    const text = `some columns are in ${unit} and some in ${other}; convert them to one unit`;
    throw new InputError({ id: "mixed-units", text });
  }
  const clauses = titles.flatMap((title) => title.slice(0, 200).split(/[,;]|\. /));
  const stated = clauses.map((clause) => {
    if (ACROSS.test(wordsIn(clause))) return undefined;
    const words = wordsIn(STATED.exec(clause)?.[1] ?? "").replace(
      /^(are )?in | (a|above|a?m?sl)\b.*/g,
      "",
    );
    return UNITS.find(([, spelling]) => spelling.exec(words)?.[0] === words)?.[0];
  });
  return unit ?? stated.find(Boolean);
}
