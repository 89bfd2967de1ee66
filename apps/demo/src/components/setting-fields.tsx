import type { JSX } from "preact";
import type { Settings } from "../files/input";
import type { Diagnostic, Setting } from "../words/diagnostic";
import { ChoiceField } from "./field";
import { settingWords } from "./setting-words";

/** Settings that are being typed. They take effect together, when their form is sent. */
export interface SettingsForm {
  settings: Settings;
  onChange(settings: Settings): void;
}

const CHOICES: Partial<Record<Setting, string[]>> = {
  heightUnit: ["m", "ft", "us-ft"],
  numbers: ["costs", "heights"],
};

const FORMATS = ["rows", "csv", "csv:header,names", "csv:no-header", "terrarium", "terrain-rgb"];

/** The settings of an input that is read in a view. */
export function settingsIn(view: string | undefined): Setting[] {
  if (view === "knight" || view === "depths") return [];
  const own: Setting[] = view === "path" || view === "trail" ? ["cellSize", "numbers"] : [];
  return ["format", "noData", "heightRange", "heightUnit", "band", "crs", ...own];
}

export function SettingField({
  setting,
  settings,
  onChange,
}: SettingsForm & { setting: Setting }): JSX.Element {
  const w = settingWords.value;
  const { [setting]: value = "" } = settings;
  const set = (typed: string): void => onChange({ ...settings, [setting]: typed });
  const choices = CHOICES[setting];
  if (choices) {
    return (
      <ChoiceField
        label={w.labels[setting]}
        value={value}
        // A file may name a unit that a user cannot.
        choices={[...new Set(["", ...choices, value])]}
        names={{ [value]: value, ...w.choices }}
        onChange={set}
      />
    );
  }
  const hints: Settings = { crs: "EPSG:…", heightRange: w.lowHigh };
  return (
    <label class="field">
      <span>{w.labels[setting]}</span>
      <input
        value={value}
        list={setting === "format" ? "formats" : undefined}
        placeholder={hints[setting]}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => set(event.currentTarget.value)}
      />
      {setting === "format" && (
        <datalist id="formats">
          {FORMATS.map((format) => (
            <option key={format} value={format} />
          ))}
        </datalist>
      )}
    </label>
  );
}

/** A field for each of `offered`, but for those that stand beside the refusal's questions. */
export function SettingFields({
  offered,
  refusal,
  ...form
}: SettingsForm & { offered: readonly Setting[]; refusal?: Diagnostic }): JSX.Element {
  const isAsked = (name: Setting): unknown =>
    refusal?.questions?.some(({ setting, isOpen }) => isOpen && setting === name);
  return (
    <div class="fields settings">
      {offered.map(
        (setting) =>
          !isAsked(setting) && <SettingField key={setting} setting={setting} {...form} />,
      )}
    </div>
  );
}
