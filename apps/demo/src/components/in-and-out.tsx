import type { JSX, RefObject } from "preact";
import { pictureOf } from "../canvas/picture";
import type { Outcome } from "../search/outcome";
import type { Editor } from "../state/editor";
import { writer } from "../state/files";
import type { Notice } from "../state/notice";
import { draft } from "../state/opening";
import { palette, words } from "../state/preferences";
import { copyJudgeText, download, saveScene, share, shareLink } from "../state/saving";
import { NoticeUnder } from "./notices";

interface Props {
  editor: Editor;
  board: RefObject<HTMLElement | null>;
  /** Of the solved scene. Its route can be saved. */
  outcome?: Outcome;
  hasJudgeText: boolean;
}

export function InAndOut({ editor, board, outcome, hasJudgeText }: Props): JSX.Element {
  const w = words.value;
  const { scene } = editor.solved.value;
  const button = (
    label: string,
    act: () => Promise<Notice | undefined>,
    isIdle = false,
  ): JSX.Element => (
    <button type="button" aria-disabled={isIdle} onClick={() => isIdle || share(editor, act)}>
      {label}
    </button>
  );

  async function savePicture(): Promise<undefined> {
    if (board.current)
      download(await pictureOf(board.current, palette.value), `${editor.name}.png`);
  }

  function routeButtons(): JSX.Element[] {
    if (!outcome?.facts || !("grid" in scene)) return [];
    const placed = scene.georeference?.crs ? (["geojson", "gpx"] as const) : [];
    return (["png", "csv", ...placed] as const).map((extension) => {
      const name = `${editor.name}-route.${extension}`;
      const save = async (): Promise<undefined> => {
        download(await writer.run("routeFile", scene, outcome, name), name);
      };
      return button(w.saveRoute[extension], save, editor.isSolving);
    });
  }

  return (
    <section class="card">
      <h2>{w.inAndOut}</h2>
      <div class="row">
        <button type="button" onClick={() => (draft.value = {})}>
          {w.open}
        </button>
        {button(w.share, () => shareLink(editor))}
        {hasJudgeText && button(w.copyText, () => copyJudgeText(editor))}
        {button(w.savePicture, savePicture, editor.isSolving)}
        {button(w.saveScene, () => saveScene(editor))}
        {routeButtons()}
      </div>
      <NoticeUnder part="sharing" />
    </section>
  );
}
