import { expect, test } from "vitest";
import { lasting, recorded } from "./history";

const version = (name, marks, cells = 1) => ({
  scene: { name, grid: { values: { length: cells } } },
  ...marks,
});
const edit = (name, cells) => version(name, { isEdited: true, isOwn: true }, cells);
const historyOf = (first, ...rest) =>
  rest.reduce((history, next) => recorded(history, next), { versions: [first], at: 0 });
const names = ({ versions }) => versions.map(({ scene }) => scene.name);

test("a reload keeps the last state of each piece of the viewer's work, and no example", () => {
  const history = historyOf(
    version("example"),
    edit("a1"),
    edit("a2"),
    version("link"),
    edit("b1"),
    edit("b2"),
  );
  expect(names(lasting(history))).toEqual(["a2", "b2"]);
  expect(names(lasting(recorded(lasting(history), edit("b3"))))).toEqual(["a2", "b3"]);
  expect(lasting({ ...history, at: 2 })).toMatchObject({ at: 0, versions: { length: 2 } });
});

test("work that was set aside outlasts more edits than can be undone", () => {
  const edits = Array.from({ length: 50 }, (_, at) => edit(at, 1e6));
  const kept = names(historyOf(edit("mine", 4e6), version("link", {}, 1e6), ...edits));
  expect([kept[0], kept.length]).toEqual(["mine", 22]);
});
