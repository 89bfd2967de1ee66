import { signal } from "@preact/signals";
import { MergingStore } from "./merging-store";

type Standings = Readonly<Record<string, "tried" | "passed" | undefined>>;

const store = new MergingStore<Standings>("practice/standings", 1, "browser");

/** How far the learner has got with each exercise, by its number. */
export const standings = signal<Standings>({});

/** An exercise that has once passed stays passed. */
function merged(ours: Standings, theirs: Standings = {}): Standings {
  const passed = Object.entries(ours).filter(([, standing]) => standing === "passed");
  return { ...ours, ...theirs, ...Object.fromEntries(passed) };
}

/** Takes in what other tabs have saved. */
export async function loadStandings(): Promise<void> {
  const saved = await store.load();
  standings.value = merged(standings.value, saved);
}

export async function recordStandings(more: Standings): Promise<void> {
  standings.value = merged(standings.value, more);
  const saved = await store.update((stored) => merged(standings.value, stored));
  standings.value = merged(standings.value, saved);
}
