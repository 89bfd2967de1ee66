import type { Exercise } from "@gridwave/judge";
import type { Choice } from "../languages";
import { MergingStore } from "./merging-store";
import { SavedProgram } from "./saved-program";

interface Notes {
  readonly choice?: Choice;
  readonly ownInput?: string;
}

/** The sizes of input that the page can generate. */
export const TIERS = ["small", "medium", "largest"] as const;
export type Tier = (typeof TIERS)[number];

/** A generated input, and the output that was pasted for it. */
export interface PastedOutput {
  readonly tier: Tier;
  readonly input?: string;
  readonly output: string;
}

/** All that is stored of one exercise, but for its standing. */
export interface SavedWork {
  readonly python: SavedProgram;
  readonly javascript: SavedProgram;
  readonly notes: MergingStore<Notes>;
  readonly failed: MergingStore<string | undefined>;
  readonly pasted: MergingStore<PastedOutput>;
}

const made = new Map<string, SavedWork>();

/** The same stores each time, since they hold whatever the browser has refused to. */
export function savedWork(exercise: Exercise): SavedWork {
  const { id } = exercise;
  const work = made.get(id) ?? {
    python: new SavedProgram(exercise, "python"),
    javascript: new SavedProgram(exercise, "javascript"),
    notes: new MergingStore(`practice/${id}/notes`, 1),
    failed: new MergingStore(`practice/${id}/failed`, 1),
    pasted: new MergingStore(`practice/${id}/pasting`, 1),
  };
  made.set(id, work);
  return work;
}
