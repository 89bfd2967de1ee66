// `npm run fuzz` runs these from a new seed for ten minutes, or as long as FUZZ_SECONDS says.
import fc from "fast-check";
import { test } from "vitest";
import { PROPERTIES } from "../test/properties";

const seconds = import.meta.env.MODE === "fuzz" ? Number(process.env.FUZZ_SECONDS ?? 600) : 0;
const longRun = {
  seed: Date.now(),
  numRuns: Number.MAX_SAFE_INTEGER,
  interruptAfterTimeLimit: (1000 * seconds) / PROPERTIES.length,
};

test.each(PROPERTIES)("%s", { timeout: 1000 * seconds + 120_000 }, async (_, inputs, holds) => {
  const property = fc.asyncProperty(inputs, async (input) => {
    // The time limit is a timer, which promises alone would starve.
    if (seconds) await new Promise(setImmediate);
    return (await holds(input)) !== false;
  });
  await fc.assert(property, seconds ? longRun : { numRuns: 20 });
});
