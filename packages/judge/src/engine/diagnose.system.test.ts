// Here because they are long: there are hundreds of diagnoses, and some try every theory.
import { describe, expect, test } from "vitest";
import { TITLED } from "../../test/exercises";
import { failuresWith, namedInConstant, quickly, UNHURRIED } from "../../test/programs";
import { exerciseNamed } from "../exercises/names";

describe.each(TITLED)("%s", (_, exercise) => {
  const quick = quickly(exercise);
  const modelled = quick.mistakes.filter(({ habits }) => habits);

  test.each(modelled.map((mistake) => [mistake.id, mistake]))(
    "names %s alone",
    async (id, mistake) => {
      const habits = mistake.habits.at(-1);
      const [failure] = await failuresWith(quick, mistake, habits, UNHURRIED);
      expect(failure.mistakes.map((named) => named.id)).toEqual([id]);
    },
  );
});

const IDS = ["1981", "2206", "7562", "7576", "2468", "1697", "2573", "4179"];

test.each(IDS.flatMap((id) => ["0", "1", "-1"].map((word) => [word, id])))(
  "names nothing in a program that always prints %s for %s",
  async (word, id) => {
    expect(await namedInConstant(exerciseNamed(id), word)).toEqual([]);
  },
);
