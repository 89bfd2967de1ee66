import { signal } from "@preact/signals";
import { Store } from "../../state/storage";

type Standings = Readonly<Record<string, "tried" | "passed" | undefined>>;

const store = new Store<Standings>("practice/standings", 1, "browser");

/** How far the learner has got with each exercise, by its number. */
export const standings = signal<Standings>({});

/** Takes in what other tabs have saved. */
export async function loadStandings(): Promise<void> {
  const saved = await store.load();
  standings.value = { ...standings.value, ...saved };
}

/** An exercise that has once passed stays passed. */
export async function recordCheck(id: string, hasPassed: boolean): Promise<void> {
  await loadStandings();
  if (standings.value[id] === "passed") return;
  standings.value = { ...standings.value, [id]: hasPassed ? "passed" : "tried" };
  store.save(standings.value);
}
