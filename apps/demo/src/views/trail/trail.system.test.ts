import { expect, test } from "vitest";
import { analyse } from "./analysis";
import { presets } from "./presets";

test("the example of a million cells has a trail from corner to corner", async () => {
  const { trail } = await analyse(presets.million());
  expect(trail.length).toBeGreaterThanOrEqual(999 * 30 * Math.SQRT2);
});
