import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { NumberField } from "../components/field";
import { Actions } from "../components/notices";
import type { Input } from "../files/input";
import { isReading, linkIn, navigate } from "../state/address";
import { shownEditor } from "../state/editor";
import { draft, openFiles, openInput, remediesOf } from "../state/opening";
import { language, words } from "../state/preferences";
import type { Wording } from "../words/wording";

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

export function InputDialog({ input, refusal }: { input?: Input; refusal?: Wording }): JSX.Element {
  const w = words.value;
  const dialog = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [held, setHeld] = useState<Input>();
  const [format, setFormat] = useState(input?.format ?? "");
  const [noData, setNoData] = useState(input?.noData);
  const [crs, setCrs] = useState(input?.crs ?? "");
  const [cellSize, setCellSize] = useState(input?.cellSize);
  const view = shownEditor.value?.name;
  const line = refusal?.line;
  const remedies = refusal && input ? remediesOf(refusal, input) : [];
  const options = {
    format: format.trim() || undefined,
    noData,
    cellSize,
    crs: crs.trim() || undefined,
  };

  useLayoutEffect(() => dialog.current?.showModal(), []);

  useEffect(() => {
    if (!input) return;
    const isEditable = !input.name && input.content.size <= MAX_EDITABLE;
    setHeld(isEditable ? undefined : input);
    setFormat(input.format ?? "");
    setCrs(input.crs ?? "");
    if (!isEditable) return;
    void input.content.text().then((content) => {
      setText(content);
      if (box.current && line) selectLine(Object.assign(box.current, { value: content }), line);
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
    const link = !held && linkIn(text);
    if (link) {
      dialog.current?.close();
      navigate(link);
    } else {
      void openInput({ ...(held ?? { content: new Blob([text]) }), ...options });
    }
  }

  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={() => (draft.value = undefined)}>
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
              aria-invalid={Boolean(refusal)}
              onInput={(event) => setText(event.currentTarget.value)}
              onPaste={onPaste}
            />
          </label>
        )}
        {refusal && (
          <div class="notice error" role="alert">
            <div>
              <p>{w.badInput(line)}</p>
              <p class="detail">{refusal[language.value]}</p>
              <Actions actions={remedies} />
            </div>
          </div>
        )}
        <label class="field">
          <span>{w.chooseFile}</span>
          <input
            type="file"
            multiple
            onChange={({ currentTarget: { files } }) =>
              files?.[0] && openFiles([...files], options)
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
          <label class="field">
            <span>{w.crs}</span>
            <input
              value={crs}
              placeholder="EPSG:4326"
              onInput={(event) => setCrs(event.currentTarget.value)}
            />
          </label>
          {(view === "path" || view === "trail") && (
            <NumberField
              label={w.cellSize}
              value={cellSize}
              min={0.001}
              max={1e6}
              placeholder={w.automatic}
              onChange={setCellSize}
              onClear={() => setCellSize(undefined)}
            />
          )}
        </div>
        <div class="row end">
          <button type="button" onClick={() => dialog.current?.close()}>
            {w.close}
          </button>
          <button type="submit" class="primary">
            {isReading.value ? w.reading : w.load}
          </button>
        </div>
      </form>
    </dialog>
  );
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  if (line > lines.length) return;
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - lines[line - 1].length, end);
  box.scrollTop = ((line - 2) / lines.length) * box.scrollHeight;
}
