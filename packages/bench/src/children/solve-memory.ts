// Prints the bytes a cell that one min-range search takes beyond its grid and its result.
import { minRangePath } from "@gridwave/core";
import { FIELDS, type FieldName } from "../inputs/heights";
import { VARIANTS, type VariantName } from "../inputs/questions";

const [field, variant, sideText] = process.argv.slice(2) as [FieldName, VariantName, string];
const side = Number(sideText);
const grid = FIELDS[field](side, 1);
// Pages of zeros are not resident until they are written.
for (let cell = 0; cell < grid.values.length; cell++) grid.values[cell] += 0;
gc?.();
const before = process.memoryUsage();
const result = minRangePath(grid, VARIANTS[variant](field, side, 1));
const peak = process.resourceUsage().maxRSS * 1024;
gc?.();
const resultBytes = process.memoryUsage().heapUsed - before.heapUsed;
console.log(
  result.status === "limit" ? NaN : (peak - before.rss - resultBytes) / grid.values.length,
);
