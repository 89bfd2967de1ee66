const GROUPED = new Intl.NumberFormat("en");

/** A count with its thousands set off by commas, as both languages write it. */
export const figure = (count: number): string => GROUPED.format(count);

/** "1 cell", "2,000 cells". */
export const many = (count: number, thing: string, things = `${thing}s`): string =>
  `${figure(count)} ${count === 1 ? thing : things}`;

/** A value to read at a glance: a whole one as it is, and any other to six digits. */
export function brief(value: number): number {
  if (Number.isInteger(value)) return value;
  return Math.abs(value) >= 1e6 ? Math.round(value) : Number(value.toPrecision(6));
}
