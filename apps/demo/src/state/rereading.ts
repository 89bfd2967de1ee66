import type { GridScene } from "@gridwave/formats/scenes";
import type { Wording } from "@gridwave/formats/text";
import { footprintOf } from "../files/footprint";
import type { Settings } from "../files/input";
import { diagnosticOf } from "../worker/task-worker";
import { isReading } from "./address";
import type { Editor } from "./editor";
import { reader } from "./files";
import { noticeOf, showInput } from "./opening";
import { settingsDialog } from "./settings-dialog";
import { type Source, withEdits } from "./source";

const EDITS_REPLACED: Wording = {
  en: "Its values changed, so your edits to the cells are gone. Undo brings them back.",
  ko: "값이 달라져 칸을 고친 내용은 빠졌습니다. 실행 취소로 되돌릴 수 있습니다.",
};

/** The settings in use. A scene whose file is not at hand has only those that it holds itself. */
export function settingsOf({ scene, version: { source } }: Editor): Settings {
  if (!("grid" in scene)) return {};
  const size = "minimize" in scene && { cellSize: String(scene.cellSize ?? "") };
  if (source) return { ...source.input.settings, ...size };
  const crs = scene.georeference?.crs ?? "";
  return {
    ...(scene.georeference && { crs: /^EPSG:/.test(crs) ? crs : "" }),
    ...(("minimize" in scene || scene.heightUnit) && { heightUnit: scene.heightUnit ?? "" }),
    ...size,
  };
}

/**
 * Gives a scene other settings, and then goes on with `resume` or shows the answer. If they are
 * refused, the dialog asks further.
 */
export async function applySettings(
  editor: Editor,
  settings: Settings,
  resume?: () => unknown,
): Promise<void> {
  const { source } = editor.version;
  isReading.value = true;
  try {
    const isTaken = await (source
      ? readAgain(editor as Editor<GridScene>, source, settings)
      : amend(editor as Editor<GridScene>, settings));
    settingsDialog.value = undefined;
    if (isTaken && resume) void resume();
    else if (isTaken) editor.shouldRevealAnswer.value = true;
  } catch (error) {
    settingsDialog.value = { editor, settings, refusal: diagnosticOf(error), resume };
  }
  isReading.value = false;
}

// Each of these two says whether the scene took the settings, as it cannot once it is replaced.

async function amend(editor: Editor<GridScene>, settings: Settings): Promise<boolean> {
  const { scene } = editor;
  const change = await reader.cancel().run("sceneChange", footprintOf(scene), settings);
  if (editor.scene.grid !== scene.grid) return false;
  editor.edit(change);
  return true;
}

async function readAgain(
  editor: Editor<GridScene>,
  source: Source,
  settings: Settings,
): Promise<boolean> {
  const input = { ...source.input, settings };
  const reading = await reader.cancel().run("readInput", editor.name, input);
  const { snapshot, notes = [] } = reading;
  const { scene: next } = snapshot;
  if (editor.version.source !== source) return false;
  if (snapshot.problem !== editor.name || !("grid" in next)) {
    showInput(input, reading, editor.name);
    return false;
  }
  const edited = editor.scene;
  const scene = withEdits(source.scene, edited, next);
  const isReplaced = edited.grid !== source.scene.grid && scene.grid !== edited.grid;
  const said = { ...reading, notes: isReplaced ? [...notes, EDITS_REPLACED] : notes };
  editor.revise(scene, { input, scene: next });
  editor.notify(noticeOf(input, said, (others) => applySettings(editor, others)));
  return true;
}
