import { randomInt } from "node:crypto";
import { exerciseNamed, generate, shapeNames } from "@gridwave/judge";
import { send, warn } from "../io/output";
import type { GenFlags } from "./flags";

export const newSeed = (): number => randomInt(1_000_000);

export function runGen(problem: string, flags: GenFlags): void {
  const exercise = exerciseNamed(problem);
  const { seed = newSeed(), size, shape = shapeNames(exercise)[0] } = flags;
  send([generate(exercise, { shape, seed, size }).input]);
  if (flags.seed === undefined) warn(`to get this input again, use --seed ${seed}`);
}
