import type { Unit } from "./message";
import type { Scanner } from "./scanner";

/**
 * Reads as many records as the header just read declares, and requires that no more follow.
 *
 * @param readMany Reads the first records in bulk, and returns how many.
 */
export function readRecords(
  scanner: Scanner,
  count: number,
  unit: Unit,
  read: (index: number) => void,
  readMany?: () => number,
): void {
  const why = ` as ${scanner.place} declares`;
  for (let index = readMany?.() ?? 0; index < count; index++) {
    const { line } = scanner;
    if (!scanner.nextLine()) {
      scanner.line = line;
      throw scanner.miscounted(unit, count, index, why);
    }
    read(index);
  }
  if (scanner.nextLine()) throw scanner.miscounted(unit, count, "more", why);
}
