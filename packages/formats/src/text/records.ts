import { GridwaveError } from "@gridwave/core";
import { counted } from "./numbers";
import type { Scanner } from "./scanner";

/**
 * Reads as many records as the header just read declares, and requires that no more follow.
 *
 * @param readMany Reads the first records in bulk, and returns how many.
 */
export function readRecords(
  scanner: Scanner,
  count: number,
  unit: string,
  read: (index: number) => void,
  readMany?: () => number,
): void {
  const wanted = `${counted(count, unit)} as ${scanner.place} declares`;
  for (let index = readMany?.() ?? 0; index < count; index++) {
    const { line } = scanner;
    if (!scanner.nextLine()) {
      throw new GridwaveError("bad-input", `line ${line}: expected ${wanted}, found ${index}`);
    }
    read(index);
  }
  if (scanner.nextLine()) throw scanner.expected(wanted, "more");
}
