import { textOf } from "../../files/bytes";
import { notice } from "../../state/notice";
import { CHOICES, type Choice } from "../languages";
import type { Runnable } from "../run/protocol";
import { words } from "../words/words";
import type { Workspace } from "./workspace";

const MAX_KILOBYTES = 500;

export const EXTENSIONS: Record<Choice, readonly string[]> = {
  python: ["py"],
  javascript: ["js", "mjs", "cjs"],
  compiled: ["c", "cpp", "cc", "cxx", "java", "kt", "rs", "go"],
};

export function fileNameOf({ exercise }: Workspace, language: Runnable): string {
  return `${exercise.id}.${EXTENSIONS[language][0]}`;
}

/** Puts a file in the editor of its language, or in the one that is shown if its name does not tell. */
export async function openProgram(workspace: Workspace, file: File): Promise<void> {
  const extension = file.name.toLowerCase().replace(/.*\./, "");
  const choice =
    CHOICES.find((key) => EXTENSIONS[key].includes(extension)) ?? workspace.choice.value;
  const refuse = (say: () => string): void => {
    notice.value = { under: "board", say, isError: true };
  };
  if (choice === "compiled") {
    workspace.compiledName.value = file.name;
    return workspace.choose(choice);
  }
  if (file.size > MAX_KILOBYTES * 1000)
    return refuse(() => words.value.tooLong(file.name, MAX_KILOBYTES));
  const source = await textOf(file).catch(() => undefined);
  if (source === undefined) return refuse(() => words.value.notProgram(file.name));
  workspace.choose(choice);
  replaceProgram(workspace, choice, source, () => words.value.opened(file.name));
}

/** Replaces a whole program, and offers the old one back, since a phone has no Ctrl+Z. */
export function replaceProgram(
  workspace: Workspace,
  language: Runnable,
  source: string,
  say: () => string,
): void {
  const editor = workspace.editors[language];
  const before = editor.source.value;
  const after = editor.view.state.toText(source).toString();
  if (after === before) {
    // A second tap must leave the first one's Undo.
    if (!notice.value?.actions) notice.value = { under: "board", say };
    return;
  }
  editor.replace(after);
  const undo = (): void => {
    editor.replace(before);
    editor.view.focus();
  };
  notice.value = {
    under: "board",
    say,
    actions: [{ say: () => words.value.undo, run: undo }],
    holds: () => editor.source.value === after && !workspace.activity.value,
  };
}
