// Here because they are long: no theory fits such a program, so every one is tried.
import { expect, test } from "vitest";
import { namedInConstant } from "../../test/programs";
import { exerciseNamed } from "../exercises/names";

const IDS = ["1981", "2206", "7562", "7576", "2468", "1697", "2573", "4179"];

test.each(IDS.flatMap((id) => ["0", "1", "-1"].map((word) => [word, id])))(
  "names nothing in a program that always prints %s for %s",
  async (word, id) => {
    expect(await namedInConstant(exerciseNamed(id), word)).toEqual([]);
  },
);
