const GROUPED = new Intl.NumberFormat("en");

/** A count with its thousands set off by commas, as both languages write it. */
export const figure = (count: number): string => GROUPED.format(count);
