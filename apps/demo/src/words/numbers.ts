const THOUSANDS = new Intl.NumberFormat("en");

/** A count with its thousands set off by commas, as both languages write it. */
export const grouped = (count: number): string => THOUSANDS.format(count);

/** "1 cell", "2,000 cells". */
export const many = (count: number, thing: string, things = `${thing}s`): string =>
  `${grouped(count)} ${count === 1 ? thing : things}`;

/** A value to read at a glance: a whole one as it is, and any other to six digits. */
export function brief(value: number): number {
  if (Number.isInteger(value)) return value;
  return Math.abs(value) >= 1e6 ? Math.round(value) : Number(value.toPrecision(6));
}

/**
 * A number as people type it, or NaN. A comma is the decimal mark, but before three digits it could
 * also set off thousands, which only a whole number settles.
 */
export function numberIn(typed: string, isWhole = false): number {
  const text = typed.normalize("NFKC").replace("−", "-").replace(/\s*%$/, "");
  if (/^-?[1-9]\d{0,2}(,\d{3})+$/.test(text))
    return isWhole ? Number(text.replaceAll(",", "")) : NaN;
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(text)
    ? Number(text.replace(",", "."))
    : NaN;
}
