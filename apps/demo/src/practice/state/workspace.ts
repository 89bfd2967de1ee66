import type { Exercise, Report } from "@gridwave/judge";
import { signal } from "@preact/signals";
import { Store } from "../../state/storage";
import type { Choice } from "../languages";
import type { Runnable } from "../run/protocol";
import { starterOf } from "../starters";
import { words } from "../words/words";
import type { ProgramEditor } from "./program-editor";
import type { Activity, Result } from "./results";
import { type PastedOutput, type SavedWork, savedWork } from "./saved-work";

const lastChoice = new Store<Choice>("practice/language", 1);
const opened = new Map<string, Promise<Workspace>>();

/** A learner's work on one exercise. */
export class Workspace {
  readonly choice = signal<Choice>("python");
  readonly ownInput = signal("");
  /** The compiled program that was opened, for the command that checks it. */
  readonly compiledName = signal("main.cpp");
  readonly pasted = signal<PastedOutput>({ tier: "small", output: "" });
  readonly pastedReport = signal<Report>();
  readonly activity = signal<Activity>();
  readonly result = signal<Result>();
  /** The input that failed last, which the next check tries first. */
  failed: string | undefined;

  /** The same one for as long as the page lives, so a report is still there after a detour. */
  static open(exercise: Exercise): Promise<Workspace> {
    const workspace = opened.get(exercise.id) ?? Workspace.load(exercise);
    opened.set(exercise.id, workspace);
    return workspace;
  }

  /** The next `open` starts from what is saved. */
  static forget({ id }: Exercise): void {
    opened.delete(id);
  }

  private static async load(exercise: Exercise): Promise<Workspace> {
    // The editor is most of the page's weight, and the list does without it.
    const { ProgramEditor } = await import("./program-editor");
    const stores = savedWork(exercise);
    const editor = (language: Runnable): Promise<ProgramEditor> =>
      ProgramEditor.load(stores[language], language, () => starterFor(exercise, language));
    const [python, javascript, notes, failed, pasted, usual] = await Promise.all([
      editor("python"),
      editor("javascript"),
      stores.notes.load(),
      stores.failed.load(),
      stores.pasted.load(),
      lastChoice.load(),
    ]);
    const workspace = new Workspace(exercise, { python, javascript }, stores);
    workspace.choice.value = notes?.choice ?? usual ?? "python";
    workspace.ownInput.value = notes?.ownInput ?? "";
    workspace.failed = failed;
    if (pasted) workspace.pasted.value = pasted;
    return workspace;
  }

  private constructor(
    readonly exercise: Exercise,
    readonly editors: Readonly<Record<Runnable, ProgramEditor>>,
    private readonly stores: SavedWork,
  ) {}

  choose(choice: Choice): void {
    this.choice.value = choice;
    lastChoice.save(choice);
    this.saveNotes();
  }

  setOwnInput(input: string): void {
    this.ownInput.value = input;
    this.saveNotes();
  }

  setFailed(input: string | undefined): void {
    this.failed = input;
    this.stores.failed.save(input);
  }

  setPasted(pasted: PastedOutput): void {
    this.pasted.value = pasted;
    this.pastedReport.value = undefined;
    this.stores.pasted.save(pasted);
  }

  saveNotes(): void {
    this.stores.notes.save({ choice: this.choice.value, ownInput: this.ownInput.value });
  }
}

export function starterFor(exercise: Exercise, language: Runnable): string {
  return starterOf(exercise.input.layout, language, words.value.prompt);
}
