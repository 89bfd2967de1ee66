import { expect, test } from "vitest";
import { cases, expected, labelled, showing } from "../../test/practice/starters";

test("every JavaScript starter reads the whole input into its variables", () => {
  const shown = cases.map(({ exercise, input }) => {
    const values = [];
    const program = new Function("require", "show", showing(exercise, "javascript"));
    program(
      () => ({ readFileSync: () => input }),
      (read) => values.push(read),
    );
    return values;
  });
  expect(labelled(shown)).toEqual(expected);
});
