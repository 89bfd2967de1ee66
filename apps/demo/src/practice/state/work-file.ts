// Saves all of a learner's work as one file, and merges such a file into what the browser has.

import { EXERCISES, type Exercise } from "@gridwave/judge";
import { textOf } from "../../files/bytes";
import { notice } from "../../state/notice";
import { download } from "../../state/saving";
import { askToPersist } from "../../state/storage";
import { words } from "../words/words";
import type { SavedProgram } from "./saved-program";
import { savedWork } from "./saved-work";
import { loadStandings, recordStandings, standings } from "./standings";
import { type Entry, HEADER, readWork } from "./work-format";
import { Workspace } from "./workspace";

export async function saveWorkFile(): Promise<void> {
  let isWhole = true;
  const unread = (): undefined => {
    isWhole = false;
  };
  async function programOf(saved: SavedProgram): Promise<Entry["python"]> {
    const versions = (await saved.all().catch(unread)) ?? [...saved.versions.value];
    const source = await saved.current.peek().catch(unread);
    return saved.isWork(source) || versions.length > 0 ? { source, versions } : undefined;
  }
  async function entryOf(exercise: Exercise): Promise<[string, Entry]> {
    const saved = savedWork(exercise);
    const entry = {
      standing: standings.value[exercise.id],
      python: await programOf(saved.python),
      javascript: await programOf(saved.javascript),
      ...(await saved.notes.peek().catch(unread)),
      failed: await saved.failed.peek().catch(unread),
      pasting: await saved.pasted.peek().catch(unread),
    };
    return [exercise.id, entry];
  }

  await loadStandings();
  const entries = await Promise.all(EXERCISES.map(entryOf));
  const exercises = Object.fromEntries(
    entries.filter(([, entry]) => Object.values(entry).some(Boolean)),
  );
  download(new Blob([JSON.stringify({ ...HEADER, exercises }, null, 2)]), "gridwave-practice.json");
  if (!isWhole) notice.value = { say: () => words.value.savedPart, isError: true };
}

export async function loadWorkFile(file: File): Promise<void> {
  const read = readWork(await textOf(file).catch(() => ""));
  if ("fault" in read) {
    const say = (): string => words.value.badWork[read.fault](file.name, read.place);
    notice.value = { say, isError: true };
    return;
  }
  const { exercises } = read;
  const known = EXERCISES.filter(({ id }) => id in exercises);
  await Promise.all(known.map((exercise) => merge(exercise, exercises[exercise.id])));
  askToPersist();
  const skipped = Object.keys(exercises).filter((key) => !known.some(({ id }) => id === key));
  notice.value = {
    say: () =>
      `${words.value.loadedWork(known.length)} ${skipped.length > 0 ? words.value.skippedWork(skipped.join(", ")) : ""}`,
  };
}

/** The file fills only what is empty here. Each of its programs becomes a version in any case. */
async function merge(exercise: Exercise, entry: Entry): Promise<void> {
  const saved = savedWork(exercise);
  for (const language of ["python", "javascript"] as const) {
    const [ours, theirs] = [saved[language], entry[language]];
    if (!theirs) continue;
    const { source, versions } = theirs;
    const isListed = !ours.isWork(source) || versions.some((version) => version.source === source);
    await ours.keepAll(isListed ? versions : [...versions, { source, savedAt: Date.now() }]);
    if (!ours.isWork(await ours.load()) && source !== undefined) ours.save(source);
  }
  const notes = await saved.notes.load();
  saved.notes.save({
    choice: notes?.choice ?? entry.choice,
    ownInput: notes?.ownInput || entry.ownInput,
  });
  if (entry.failed && !(await saved.failed.load())) saved.failed.save(entry.failed);
  if (entry.pasting && !(await saved.pasted.load())) saved.pasted.save(entry.pasting);
  if (entry.standing) await recordStandings({ [exercise.id]: entry.standing });
  Workspace.forget(exercise);
}
