import type { GridScene } from "@gridwave/formats/scenes";
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Settings } from "../files/input";
import type { Editor } from "../state/editor";
import { language } from "../state/preferences";
import { applySettings, settingsOf } from "../state/rereading";
import { type Diagnostic, detailClass } from "../words/diagnostic";
import { SettingField, type SettingsForm } from "./setting-fields";
import { settingWords } from "./setting-words";

interface Props extends SettingsForm {
  refusal: Diagnostic;
  /** Goes before the refusal. */
  lead?: string;
  /** Takes a choice, with the other settings as they stand. What is typed is sent by the form. */
  onChoose(settings: Settings): void;
}

/** A refusal in a form, with each question that would settle it and that setting's choices or field. */
export function Questions({ refusal, lead, onChoose, ...form }: Props): JSX.Element {
  const w = settingWords.value;
  const spoken = language.value;
  const { questions = [] } = refusal;
  return (
    <div class={questions.length > 0 ? "notice questions" : "notice questions error"} role="alert">
      {lead && <p>{lead}</p>}
      <p class={detailClass(refusal[spoken])}>{refusal[spoken]}</p>
      {questions.map(({ setting, choices, isOpen, [spoken]: question }, at) => (
        <Fragment key={setting}>
          {at > 0 && <p class="aside">{w.or}</p>}
          <fieldset class="row">
            <legend>{question}</legend>
            {choices.map(({ value, [spoken]: label }) => (
              <button
                type="button"
                key={value}
                onClick={() => onChoose({ ...form.settings, [setting]: value })}
              >
                {label}
              </button>
            ))}
            {isOpen && (
              <>
                <SettingField setting={setting} {...form} />
                <button type="submit">{w.use}</button>
              </>
            )}
          </fieldset>
        </Fragment>
      ))}
    </div>
  );
}

/** What a scene must be told before it can be solved. */
export function SceneQuestions(props: {
  editor: Editor<GridScene>;
  refusal: Diagnostic;
}): JSX.Element {
  const { editor, refusal } = props;
  const { grid } = editor.solved.value.scene;
  const [typed, setTyped] = useState<Settings>({});
  // What was said of one map is not true of the next.
  useLayoutEffect(() => setTyped({}), [grid]);
  function answer(given: Settings): void {
    if (editor.scene.grid === grid) void applySettings(editor, { ...settingsOf(editor), ...given });
  }
  return (
    <form
      class="status"
      onSubmit={(event) => {
        event.preventDefault();
        answer(typed);
      }}
    >
      <Questions refusal={refusal} settings={typed} onChange={setTyped} onChoose={answer} />
    </form>
  );
}
