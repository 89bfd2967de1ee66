import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isReading } from "../state/address";
import { words } from "../state/preferences";
import type { Diagnostic } from "../words/diagnostic";

interface Props {
  title: string;
  /** The label of the button that sends it. */
  action: string;
  /** Each new one brings the focus to its first answer. */
  refusal?: Diagnostic;
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A form in front of the page. */
export function Dialog({
  title,
  action,
  refusal,
  onSubmit,
  onClose,
  children,
}: Props): JSX.Element {
  const w = words.value;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // A browser gives the focus back when a dialog is closed, but not when it is removed.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  useLayoutEffect(() => {
    dialog.current?.querySelector<HTMLElement>(".questions :is(button, input)")?.focus();
  }, [refusal]);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <h2 id="dialog-title">{title}</h2>
        {children}
        <div class="row end">
          <button type="button" onClick={() => dialog.current?.close()}>
            {w.close}
          </button>
          <button type="submit" class="primary">
            {isReading.value ? w.reading : action}
          </button>
        </div>
      </form>
    </dialog>
  );
}
