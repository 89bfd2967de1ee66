import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Questions } from "../components/questions";
import { SettingFields, settingsIn } from "../components/setting-fields";
import { settingWords } from "../components/setting-words";
import type { Settings } from "../files/input";
import { applySettings, settingsOf } from "../state/rereading";
import { type SettingsDialogState, settingsDialog } from "../state/settings-dialog";
import type { Setting } from "../words/diagnostic";
import { Dialog } from "./dialog";

/** The settings of the scene on show, under any question that they have raised. */
export function SettingsDialog({
  editor,
  refusal,
  settings: tried,
  resume,
}: SettingsDialogState): JSX.Element {
  const w = settingWords.value;
  const [settings, setSettings] = useState(tried ?? settingsOf(editor));
  useLayoutEffect(() => setSettings(tried ?? settingsOf(editor)), [editor, tried, refusal]);
  const { source } = editor.version;
  const offered = source ? settingsIn(editor.name) : (Object.keys(settingsOf(editor)) as Setting[]);
  const form = { settings, onChange: setSettings };
  const apply = (given: Settings): unknown => applySettings(editor, given, resume);
  return (
    <Dialog
      title={source?.input.name ? w.titleOf(source.input.name) : w.ownTitle}
      action={w.apply}
      refusal={refusal}
      onSubmit={() => apply(settings)}
      onClose={() => (settingsDialog.value = undefined)}
    >
      {refusal && <Questions refusal={refusal} onChoose={apply} {...form} />}
      <SettingFields offered={offered} refusal={refusal} {...form} />
      {!source && <p class="aside">{w.noFile}</p>}
    </Dialog>
  );
}
