import type { JSX } from "preact";
import { otherLanguage } from "../languages";
import type { Runnable } from "../run/protocol";
import { replaceProgram } from "../state/program-files";
import type { Workspace } from "../state/workspace";
import { words } from "../words/words";

/** Points a program in another language to where it belongs. */
export function Misplaced(props: { workspace: Workspace; language: Runnable }): JSX.Element | null {
  const { workspace, language } = props;
  const w = words.value;
  const source = workspace.editors[language].source.value;
  const guess = otherLanguage(source, language);
  if (!guess) return null;
  const go = (): void => {
    if ("file" in guess) workspace.compiledName.value = guess.file;
    else replaceProgram(workspace, guess.editor, source, () => words.value.moved(guess.name));
    workspace.choose("file" in guess ? "compiled" : guess.editor);
  };
  return (
    <div class="hints row">
      <p>{w.looksLike(guess.name, w.choices[language])}</p>
      <button type="button" onClick={go}>
        {"file" in guess ? w.goToPanel : w.moveTo(guess.name)}
      </button>
    </div>
  );
}
