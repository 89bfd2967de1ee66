import type { JSX } from "preact";
import { inputDialog } from "../state/opening";
import { settingsDialog } from "../state/settings-dialog";
import { InputDialog } from "./input-dialog";
import { SettingsDialog } from "./settings-dialog";

/** Whichever dialog is open. */
export function Dialogs(): JSX.Element | undefined {
  if (inputDialog.value) return <InputDialog {...inputDialog.value} />;
  return settingsDialog.value && <SettingsDialog {...settingsDialog.value} />;
}
