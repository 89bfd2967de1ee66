import fc from "fast-check";
import { test } from "vitest";
import { PROPERTIES } from "../test/properties";

test.each(PROPERTIES)("%s, at length", (_, inputs, holds) =>
  fc.assert(fc.asyncProperty(inputs, async (input) => (await holds(input)) !== false)),
);
