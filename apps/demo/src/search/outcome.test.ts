import { expect, test } from "vitest";
import { judgedOf } from "./outcome";

test("a search that gave up does not claim that there is no route", () => {
  const answers = ["found", "unreachable", "limit"].map((status) => judgedOf({ status }, 0));
  expect(answers).toEqual(["0", "-1", "?"]);
});
