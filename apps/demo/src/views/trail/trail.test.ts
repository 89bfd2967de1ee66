import { expect, test } from "vitest";
import { analyse } from "./analysis";
import { presets } from "./presets";

const trailOf = async (name, change) => (await analyse({ ...presets[name](), ...change })).trail;

test("the examples end as their lessons say", async () => {
  const [winding, direct] = [
    await trailOf("summit"),
    await trailOf("summit", { maxGrade: undefined }),
  ];
  expect(winding.steepest).toBeLessThanOrEqual(15);
  expect(direct.length).toBeLessThan(0.7 * winding.length);
  expect((await trailOf("around")).high).toBeLessThan(450);
  expect((await trailOf("around", { minimize: "length" })).high).toBeGreaterThan(500);
  expect((await trailOf("pass")).summit.row).toBeLessThan(12);
  expect((await trailOf("trip")).stages).toHaveLength(3);
});

test("the profile is as long as the trail", async () => {
  const { along, trail } = await analyse(presets.summit());
  expect(along.at(-1)).toBeCloseTo(trail.length);
});
