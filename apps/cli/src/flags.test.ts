import { expect, test } from "vitest";
import { COSTS, HEADINGS } from "./flags";

test.each(["0", "0=1,0=2", "0=-1", "0=x", "0=1,", "0=1=2", "value"])(
  "%s is no table of costs",
  (text) => {
    expect(COSTS.read(text)).toBeUndefined();
  },
);

test("each end has one heading", () => {
  const first = HEADINGS.read("from = 0,-1");
  expect(first).toEqual({ from: { row: 0, col: -1 } });
  expect(["from=1,0", "to=1", "to=1,0,0"].map((text) => HEADINGS.read(text, first))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
