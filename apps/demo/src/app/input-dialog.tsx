import { decode } from "@gridwave/formats/text";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Questions } from "../components/questions";
import { SettingFields, settingsIn } from "../components/setting-fields";
import { settingWords } from "../components/setting-words";
import { bytesOf } from "../files/bytes";
import type { Input, Settings } from "../files/input";
import { linkIn, openLink } from "../state/address";
import { shownEditor } from "../state/editor";
import { inputDialog, openFiles, openInput } from "../state/opening";
import { words } from "../state/preferences";
import type { Diagnostic } from "../words/diagnostic";
import { Dialog } from "./dialog";
import { inputWords } from "./input-words";

/** A text box with more than this stalls the page, so it is held like a file. */
const MAX_EDITABLE = 100_000;

export function InputDialog({
  input,
  refusal,
}: {
  input?: Input;
  refusal?: Diagnostic;
}): JSX.Element {
  const w = inputWords.value;
  const { tabs } = words.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [held, setHeld] = useState<Input>();
  const [settings, setSettings] = useState<Settings>({});
  const form = { settings, onChange: setSettings };
  const { line, fits } = refusal ?? {};
  const offered = settingsIn(shownEditor.value?.name);

  useLayoutEffect(() => {
    if (!input) return;
    const isEditable = !input.name && input.content.size <= MAX_EDITABLE;
    setHeld(isEditable ? undefined : input);
    setSettings(input.settings ?? {});
    if (!isEditable) return;
    void bytesOf(input.content)
      .then(decode)
      .then((content) => {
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

  const entered = (): Input => held ?? { content: new Blob([text]) };

  const close = (): void => {
    inputDialog.value = undefined;
  };

  function load(given: Settings): void {
    const link = !held && linkIn(text);
    if (link) {
      close();
      openLink(link);
    } else {
      void openInput({ ...entered(), settings: given });
    }
  }

  function dropFile(): void {
    setHeld(undefined);
    setSettings({});
    inputDialog.value = {};
  }

  return (
    <Dialog
      title={w.dialogTitle}
      action={w.load}
      refusal={refusal}
      onSubmit={() => load(settings)}
      onClose={close}
    >
      {!refusal && <p class="aside">{w.dialogHelp}</p>}
      {held ? (
        <p class="row held">
          <b>{held.name ?? w.pastedText}</b>
          <button type="button" onClick={dropFile}>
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
      {fits && input && (
        <div class="notice questions" role="alert">
          <p>{w.looksLike(tabs[fits])}</p>
          <p>
            <button type="button" class="primary" onClick={() => openInput(entered(), fits)}>
              {w.openIn(tabs[fits])}
            </button>
          </p>
        </div>
      )}
      {refusal && (
        <Questions
          refusal={refusal}
          lead={line || !refusal.questions?.length ? w.badInput(line) : undefined}
          onChoose={load}
          {...form}
        />
      )}
      <label class="field">
        <span>{w.chooseFile}</span>
        <input
          type="file"
          multiple
          // What was said of one file is not true of the next.
          onChange={({ currentTarget: { files } }) =>
            files?.[0] && openFiles([...files], input ? {} : settings)
          }
        />
      </label>
      <details
        hidden={offered.length === 0}
        open={Object.values(input?.settings ?? {}).some(Boolean)}
      >
        <summary>{settingWords.value.allSettings}</summary>
        <SettingFields offered={offered} refusal={refusal} {...form} />
      </details>
    </Dialog>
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
