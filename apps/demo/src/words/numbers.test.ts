import { expect, test } from "vitest";
import { detailClass } from "./diagnostic";
import { numberIn } from "./numbers";

test.each([
  ["8,5", 8.5],
  ["0,125", 0.125],
  ["8.5 %", 8.5],
  ["−3", -3],
  ["１２", 12],
  ["1e3", 1000],
  ["1,000", NaN],
  ["1,2,3", NaN],
  ["0x10", NaN],
  ["", NaN],
])("reads %j as %d", (typed, number) => {
  expect(numberIn(typed)).toBe(number);
});

test("takes a comma for thousands where only a whole number will do", () => {
  expect(numberIn("1,000", true)).toBe(1000);
});

test.each([
  ["line 2: expected", true],
  ["http://a.example/b failed", false],
  ["maxStep is", false],
  ["dem.tif has", false],
])("gives %j a capital: %s", (text, hasCapital) => {
  expect(detailClass(text).includes("sentence")).toBe(hasCapital);
});
