import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../state/preferences";
import type { Session } from "../state/session";
import type { Input } from "../worker/files";
import { NumberField } from "./controls";

/** A text box with more than this stalls the page, so it is held like a file. */
const MAX_EDITABLE = 100_000;

const FORMAT_HINTS = [
  "rows",
  "csv",
  "csv:header,names",
  "csv:no-header",
  "terrarium",
  "terrain-rgb",
];

interface Props {
  session: Session;
  input?: Input;
  error?: string;
}

export function InputDialog({ session, input, error }: Props): JSX.Element {
  const w = words.value;
  const dialog = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [held, setHeld] = useState<Pick<Input, "content" | "name">>();
  const [format, setFormat] = useState(input?.format ?? "");
  const [noData, setNoData] = useState(input?.noData);
  const line = /^line (\d+)/.exec(error ?? "")?.[1];
  const options = { format: format.trim() || undefined, noData };

  useLayoutEffect(() => dialog.current?.showModal(), []);

  useEffect(() => {
    if (!input) return;
    const isEditable = !input.name && input.content.size <= MAX_EDITABLE;
    setHeld(isEditable ? undefined : input);
    if (!isEditable) return;
    void input.content.text().then((content) => {
      setText(content);
      if (box.current) selectLine(Object.assign(box.current, { value: content }), Number(line));
    });
  }, [input, line]);

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MAX_EDITABLE) return;
    event.preventDefault();
    setHeld({ content: new Blob([pasted]) });
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    void session.openInput({ ...(held ?? { content: new Blob([text]) }), ...options });
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      onClose={() => (session.draft.value = undefined)}
    >
      <form onSubmit={onSubmit}>
        <h2 id="dialog-title">{w.dialogTitle}</h2>
        <p class="aside">{w.dialogHelp}</p>
        {held ? (
          <p class="row held">
            <b>{held.name ?? w.pastedText}</b>
            <button type="button" onClick={() => setHeld(undefined)}>
              {w.useText}
            </button>
          </p>
        ) : (
          <label class="field">
            <span>{w.judgeText}</span>
            <textarea
              ref={box}
              rows={9}
              wrap="off"
              spellcheck={false}
              value={text}
              aria-invalid={Boolean(error)}
              onInput={(event) => setText(event.currentTarget.value)}
              onPaste={onPaste}
            />
          </label>
        )}
        {error && (
          <div class="notice error" role="alert">
            <div>
              <p>{w.badInput(line)}</p>
              <p class="detail" lang="en">
                {error}
              </p>
            </div>
          </div>
        )}
        <label class="field">
          <span>{w.chooseFile}</span>
          <input
            type="file"
            onChange={({ currentTarget: { files } }) =>
              files?.[0] &&
              session.openInput({ content: files[0], name: files[0].name, ...options })
            }
          />
        </label>
        <div class="fields">
          <label class="field">
            <span>{w.format}</span>
            <input
              list="formats"
              value={format}
              placeholder={w.automatic}
              onInput={(event) => setFormat(event.currentTarget.value)}
            />
          </label>
          <datalist id="formats">
            {FORMAT_HINTS.map((hint) => (
              <option key={hint} value={hint} />
            ))}
          </datalist>
          <NumberField
            label={w.noData}
            value={noData}
            placeholder={w.none}
            onChange={setNoData}
            onClear={() => setNoData(undefined)}
          />
        </div>
        <div class="row end">
          <button type="button" onClick={() => dialog.current?.close()}>
            {w.close}
          </button>
          <button type="submit" class="primary">
            {w.load}
          </button>
        </div>
      </form>
    </dialog>
  );
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  if (!(line <= lines.length)) return;
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - lines[line - 1].length, end);
  box.scrollTop = ((line - 2) / lines.length) * box.scrollHeight;
}
