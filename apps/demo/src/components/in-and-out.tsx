import type { JSX, RefObject } from "preact";
import { pictureOf } from "../canvas/picture";
import type { Outcome } from "../search/outcome";
import type { Editor } from "../state/editor";
import type { Notice } from "../state/notice";
import { inputDialog } from "../state/opening";
import { palette, words } from "../state/preferences";
import {
  copyJudgeText,
  download,
  type RouteEditor,
  saveRoute,
  saveScene,
  share,
  shareLink,
  whenDrawn,
} from "../state/saving";
import { settingsDialog } from "../state/settings-dialog";
import { NoticeUnder } from "./notices";

interface Props {
  editor: Editor;
  board: RefObject<HTMLElement | null>;
  /** Of the solved scene. Its route can be saved. */
  outcome?: Outcome;
  hasJudgeText: boolean;
  /** Says what came with the scene, and is in no link, file or text of it. */
  leftOut?: string;
}

export function InAndOut({ editor, board, outcome, hasJudgeText, leftOut }: Props): JSX.Element {
  const w = words.value;
  const { scene } = editor.solved.value;
  const hasSettings =
    editor.version.source || ("grid" in scene && (scene.georeference || scene.heightUnit));
  const button = (label: string, act: () => Promise<Notice | undefined>): JSX.Element => (
    <button type="button" key={label} onClick={() => share(editor, act)}>
      {label}
    </button>
  );

  async function savePicture(): Promise<Notice | undefined> {
    if (!(await whenDrawn(editor)) || !board.current)
      return { say: () => words.value.notSolved, isError: true };
    download(await pictureOf(board.current, palette.value), `${editor.name}.png`);
    return undefined;
  }

  function routeButtons(): JSX.Element[] {
    if (!outcome?.facts || !("grid" in scene)) return [];
    const placed = scene.georeference ? (["geojson", "gpx"] as const) : [];
    return (["png", "csv", ...placed] as const).map((extension) =>
      button(w.saveRoute[extension], () => saveRoute(editor as RouteEditor, extension)),
    );
  }

  return (
    <section class="card">
      <h2>{w.inAndOut}</h2>
      <div class="row">
        <button type="button" onClick={() => (inputDialog.value = {})}>
          {w.open}
        </button>
        {hasSettings && (
          <button type="button" onClick={() => (settingsDialog.value = { editor })}>
            {w.inputSettings}
          </button>
        )}
        {button(w.share, () => shareLink(editor))}
        {hasJudgeText && button(w.copyText, () => copyJudgeText(editor))}
        {button(w.savePicture, savePicture)}
        {button(w.saveScene, () => saveScene(editor))}
        {routeButtons()}
      </div>
      {leftOut && <p class="aside">{leftOut}</p>}
      <NoticeUnder part="sharing" />
    </section>
  );
}
