import type { SceneName } from "@gridwave/formats/scenes";
import { signal } from "@preact/signals";
import type { Input } from "../files/input";
import type { Wording } from "../words/wording";
import { wordingOf } from "../worker/task-worker";
import { HOME, isReading, navigate } from "./address";
import { shownEditor } from "./editor";
import { reader } from "./files";
import type { Action } from "./notice";
import { words } from "./preferences";

/** Set while the input dialog is open: what it holds, and why that was refused. */
export const draft = signal<{ input?: Input; refusal?: Wording }>();

/** Opens a file or text in a view. If it is refused, the dialog shows it with the cause. */
export async function openInput(
  input: Input,
  view: SceneName = shownEditor.value?.name ?? HOME,
): Promise<void> {
  isReading.value = true;
  try {
    const { snapshot, cases, notes = [] } = await reader.cancel().run("readInput", view, input);
    const { scene } = snapshot;
    const readAgain = { say: () => words.value.readAgain, run: () => (draft.value = { input }) };
    const remedies = notes.flatMap((note) => remediesOf(note, input, view));
    const say = (): string => {
      const w = words.value;
      const size = "grid" in scene ? w.gridOf(scene.grid) : w.graphOf(scene.vertexCount);
      return `${w.opened(input.name, cases ? w.casesOf(cases.answers.length) : size)} ${notes.length > 0 ? w.readWithNotes : ""}`;
    };
    draft.value = undefined;
    navigate(snapshot.problem, {
      snapshot,
      cases,
      notice: { say, details: notes, actions: notes.length > 0 ? [...remedies, readAgain] : [] },
    });
  } catch (error) {
    isReading.value = false;
    draft.value = { input, refusal: wordingOf(error) };
  }
}

/** The ways to read an input again that would settle a note or a refusal. */
export function remediesOf({ remedy }: Wording, input: Input, view?: SceneName): Action[] {
  const { option = "", values = [] } = remedy ?? {};
  return values.map((value) => ({
    say: () => words.value.remedy(option, value),
    run: () => openInput({ ...input, [option]: option === "noData" ? Number(value) : value }, view),
  }));
}

const SIDECAR = /\.(prj|wld|msk|aux\.xml|tfw|tifw|pgw|pngw)$/i;

/** Opens dropped or chosen files: one input, and those that say more about it. */
export function openFiles(files: readonly File[], options?: Partial<Input>): Promise<void> {
  const file = files.find(({ name }) => !SIDECAR.test(name)) ?? files[0];
  const sidecars = files.filter((other) => other !== file);
  return openInput({ ...options, content: file, name: file.name, sidecars });
}
