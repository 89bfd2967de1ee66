import { signal } from "@preact/signals";
import type { Settings } from "../files/input";
import type { Diagnostic } from "../words/diagnostic";
import { diagnosticOf } from "../worker/task-worker";
import { address } from "./address";
import type { Editor } from "./editor";

/** A dialog about the settings of the scene on show. */
export interface SettingsDialogState {
  readonly editor: Editor;
  /** Why it is open, unless the user opened it. */
  readonly refusal?: Diagnostic;
  /** The answers so far, if the scene has yet to take them. */
  readonly settings?: Settings;
  /** What the user was doing, to go on with once it is settled. It gives false if it fails. */
  resume?(): unknown;
}

export const settingsDialog = signal<SettingsDialogState>();

// At another address it would be about another scene.
address.subscribe(() => {
  settingsDialog.value = undefined;
});

/** Puts an error to the user as a question, and says so, if a setting would settle it. */
export function ask(editor: Editor, error: unknown, retry: () => unknown): boolean {
  const refusal = diagnosticOf(error);
  if (!refusal.questions?.length) return false;
  // A place that was typed comes before the file that was asked for, which is not saved without it.
  const earlier = settingsDialog.value?.resume;
  const resume = async (): Promise<unknown> => (await earlier?.()) !== false && retry();
  settingsDialog.value = { editor, refusal, resume };
  return true;
}
