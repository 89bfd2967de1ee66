import type { SceneName } from "@gridwave/formats/scenes";
import { signal } from "@preact/signals";
import type { Input, Reading, Settings } from "../files/input";
import type { Diagnostic } from "../words/diagnostic";
import { diagnosticOf } from "../worker/task-worker";
import { HOME, isReading, navigate } from "./address";
import { shownEditor } from "./editor";
import { reader } from "./files";
import type { Notice } from "./notice";
import { language, words } from "./preferences";

/** Set while the input dialog is open: what it holds, and why that was refused. */
export const inputDialog = signal<{ input?: Input; refusal?: Diagnostic }>();

/** Opens a file or text in a view. If it is refused, the dialog shows it with the cause. */
export async function openInput(
  input: Input,
  view: SceneName = shownEditor.value?.name ?? HOME,
): Promise<void> {
  isReading.value = true;
  try {
    const shown = view === "path" ? shownEditor.value?.snapshot : undefined;
    const reading = await reader.cancel().run("readInput", view, input, shown);
    inputDialog.value = undefined;
    showInput(input, reading, view);
  } catch (error) {
    isReading.value = false;
    inputDialog.value = { input, refusal: diagnosticOf(error) };
  }
}

/** Takes what was read for a view to the one that it belongs to. */
export function showInput(input: Input, reading: Reading, view: SceneName): void {
  const { snapshot, cases, trips, hasSettings } = reading;
  const { scene } = snapshot;
  const source = hasSettings && "grid" in scene ? { input, scene } : undefined;
  const notice = noticeOf(input, reading, (settings) => openInput({ ...input, settings }, view));
  navigate(snapshot.problem, { snapshot, cases, trips, source, notice });
}

/** Says what was read and what was done to it, and offers each other way to read it. */
export function noticeOf(
  input: Input,
  { snapshot: { scene }, cases, notes = [] }: Reading,
  readAgain: (settings: Settings) => unknown,
): Notice {
  function say(): string {
    const w = words.value;
    const size = "grid" in scene ? w.gridOf(scene.grid) : w.graphOf(scene.vertexCount);
    return w.opened(input.name, cases ? w.casesOf(cases.answers.length) : size);
  }
  const actions = notes
    .flatMap(({ questions = [] }) => questions)
    .flatMap(({ setting, choices }) =>
      choices.map((choice) => ({
        say: () => choice[language.value],
        run: () => readAgain({ ...input.settings, [setting]: choice.value }),
      })),
    );
  return { say, details: notes, actions };
}

const SIDECAR = /\.(prj|wld|msk|aux\.xml|tfw|tifw|pgw|pngw|scen)$/i;

/** Opens dropped or chosen files: one input, and those that say more about it. */
export function openFiles(files: readonly File[], settings?: Settings): Promise<void> {
  const file = files.find(({ name }) => !SIDECAR.test(name)) ?? files[0];
  const sidecars = files.filter((other) => other !== file);
  return openInput({ content: file, name: file.name, sidecars, settings });
}
