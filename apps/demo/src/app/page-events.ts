import { isUndoKey } from "../components/field";
import { linkIn, openLink } from "../state/address";
import { shownEditor } from "../state/editor";
import { notice } from "../state/notice";
import { inputDialog, openFiles, openInput } from "../state/opening";
import { isStorageWarningShown } from "../state/storage";
import { holdActionsForFields } from "../state/typing";
import { keepFocus } from "./focus";

/** Text boxes and the dialog have their own paste and undo. */
const TEXT_BOX = "textarea, [contenteditable], dialog";
const FIELD = "input:not([type=range], [type=checkbox])";

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Pasting, dropping, undoing and dismissing, anywhere on the page. */
export function listenToPage(): void {
  holdActionsForFields();
  keepFocus();
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented && !isIn(event, "dialog")) {
      notice.value = undefined;
      isStorageWarningShown.value = false;
    }
    const by = isUndoKey(event);
    if (!by || !shownEditor.value || isIn(event, TEXT_BOX)) return;
    event.preventDefault();
    shownEditor.value.travel(by);
  });
}

function take(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain") ?? "";
  // A spreadsheet puts a picture of its cells on the clipboard beside their text.
  const files = text && event.type === "paste" ? [] : [...(data?.files ?? [])];
  const open =
    files.length > 0 ? () => shownEditor.value && openFiles(files) : openerOf(text, event);
  if (!open) return;
  event.preventDefault();
  // A number that was being typed belongs to the scene that it was typed for.
  if (!inputDialog.value && document.activeElement instanceof HTMLInputElement)
    document.activeElement.blur();
  open();
}

function openerOf(text: string, event: Event): (() => unknown) | undefined {
  if (!text.trim() || isIn(event, TEXT_BOX)) return undefined;
  const link = linkIn(text);
  if (link) return () => openLink(link);
  if (!shownEditor.value) return undefined;
  const input = { content: new Blob([text]) };
  if (/[\r\n]|^\{/.test(text.trim())) return () => openInput(input);
  // One line is more often a slip than a scene, so it is shown before it is read.
  return isIn(event, FIELD) ? undefined : () => (inputDialog.value = { input });
}
