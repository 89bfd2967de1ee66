import type { GridScene } from "@gridwave/formats/scenes";
import type { Outcome } from "../search/outcome";
import type { Editor } from "./editor";
import { writer } from "./files";
import { failureNotice, type Notice, notice } from "./notice";
import { words } from "./preferences";
import { ask } from "./settings-dialog";

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A page served without TLS has no clipboard, and any browser may refuse it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Shares or saves. What it has to say stands for as long as the scene does. */
export async function share(editor: Editor, act: () => Promise<Notice | undefined>): Promise<void> {
  if (notice.value?.under === "sharing") notice.value = undefined;
  const said = await act().catch((error) =>
    ask(editor, error, () => share(editor, act)) ? undefined : failureNotice(error),
  );
  if (!said) return;
  const { scene } = editor;
  const holds = (): boolean => editor.scene === scene && (said.holds?.() ?? true);
  notice.value = { ...said, under: "sharing", holds };
}

export async function shareLink(editor: Editor): Promise<Notice> {
  editor.playback.isPlaying.value = false;
  const { snapshot } = editor;
  const fragment = await writer.run("linkFragment", snapshot);
  if (!fragment) {
    const run = (): Promise<void> => share(editor, () => saveScene(editor));
    return {
      say: () => words.value.tooBigForLink,
      actions: [{ say: () => words.value.download, run }],
    };
  }
  const link = new URL(`#${fragment}`, location.href).href;
  const isCopied = await copy(link);
  return {
    say: () => (isCopied ? words.value.linkCopied : words.value.copyLink),
    link,
    holds: () =>
      editor.scene === snapshot.scene &&
      editor.snapshot.step === snapshot.step &&
      editor.snapshot.window === snapshot.window,
  };
}

export async function saveScene({ name, snapshot }: Editor): Promise<undefined> {
  download(await writer.run("snapshotFile", snapshot), `${name}.gridwave.json`);
}

/** Waits until the scene as it stands is solved and drawn. Gives false if it cannot be. */
export async function whenDrawn(editor: Editor): Promise<boolean> {
  const isAnswered = await editor.answered();
  // One frame brings the render, and the next the drawing that it asked for.
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  return isAnswered && (!editor.isBusy || whenDrawn(editor));
}

/** The editor of a view whose routes can be saved. */
export type RouteEditor = Editor<GridScene, { outcome?: Outcome }>;

/** Saves the route of the scene as it now stands, once that is solved. */
export async function saveRoute(
  editor: RouteEditor,
  extension: string,
): Promise<Notice | undefined> {
  const isAnswered = await editor.answered();
  const { scene, analysis } = editor.solved.value;
  if (!isAnswered || !analysis.outcome?.facts)
    return { say: () => words.value.noRouteToSave, isError: true };
  const name = `${editor.name}-route.${extension}`;
  download(await writer.run("routeFile", scene, analysis.outcome, name), name);
  return undefined;
}

export async function copyJudgeText({ name, snapshot }: Editor): Promise<Notice> {
  const printed = await writer.run("judgeText", snapshot);
  if (!printed) return { say: () => words.value.boardNotSquare, isError: true };
  const { text, isWhole } = printed;
  const isCopied = await copy(text);
  return {
    say() {
      const w = words.value;
      return `${isCopied ? w.textCopied : w.noClipboard} ${isWhole ? "" : w.textLeavesOut}`;
    },
    actions: [
      { say: () => words.value.download, run: () => download(new Blob([text]), `${name}.txt`) },
    ],
  };
}
