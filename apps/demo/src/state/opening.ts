import type { SceneName } from "@gridwave/formats/scenes";
import { signal } from "@preact/signals";
import type { Input } from "../files/reading";
import type { Wording } from "../words/wording";
import { wordingOf } from "../worker/task-worker";
import { HOME, isReadingLink, navigate } from "./address";
import { shownEditor } from "./editor";
import { reader } from "./files";
import { words } from "./preferences";

/** Set while the input dialog is open: what it holds, and why that was refused. */
export const draft = signal<{ input?: Input; refusal?: Wording }>();

/** Opens a file or text in a view. If it is refused, the dialog shows it with the cause. */
export async function openInput(
  input: Input,
  view: SceneName = shownEditor.value?.name ?? HOME,
): Promise<void> {
  isReadingLink.value = false;
  try {
    const { snapshot, cases, notes = [] } = await reader.cancel().run("readInput", view, input);
    const { scene } = snapshot;
    const readAgain = { say: () => words.value.readAgain, run: () => (draft.value = { input }) };
    const say = (): string => {
      const w = words.value;
      const size = "grid" in scene ? w.gridOf(scene.grid) : w.graphOf(scene.vertexCount);
      return `${w.opened(input.name, cases ? w.casesOf(cases.answers.length) : size)} ${notes.length > 0 ? w.readWithNotes : ""}`;
    };
    draft.value = undefined;
    navigate(snapshot.problem, {
      snapshot,
      cases,
      notice: { say, details: notes, actions: notes.length > 0 ? [readAgain] : [] },
    });
  } catch (error) {
    draft.value = { input, refusal: wordingOf(error) };
  }
}

/** Opens dropped or chosen files: one input, and perhaps the `.prj` that says where it lies. */
export async function openFiles(files: readonly File[], options?: Partial<Input>): Promise<void> {
  const prj = files.find(({ name }) => /\.prj$/i.test(name));
  const file = files.find((other) => other !== prj) ?? files[0];
  const crs = prj ? await prj.text() : options?.crs;
  await openInput({ ...options, content: file, name: file.name, crs });
}
