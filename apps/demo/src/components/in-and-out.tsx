import type { GridProblem } from "@gridwave/formats/problems";
import type { JSX, RefObject } from "preact";
import { pictureOf } from "../canvas/picture";
import type { Desk } from "../state/desk";
import { palette, words } from "../state/preferences";
import type { Session } from "../state/session";
import { copyJudgeText, download, saveRoute, saveScene, shareLink } from "../state/sharing";

interface Props {
  session: Session;
  board: RefObject<HTMLElement | null>;
}

export function InAndOut({ session, board }: Props): JSX.Element {
  const w = words.value;
  const { problem } = session.desk;
  const button = (label: string, act: () => Promise<unknown>): JSX.Element => (
    <button type="button" onClick={() => act().catch(session.report)}>
      {label}
    </button>
  );
  const savePicture = async (): Promise<void> =>
    download(await pictureOf(board.current as HTMLElement, palette.value), `${problem}.png`);
  const desk =
    (problem === "min-range" || problem === "wall-break") && (session.desk as Desk<GridProblem>);

  return (
    <section class="card">
      <h2>{w.inAndOut}</h2>
      <div class="row">
        {button(w.open, async () => (session.draft.value = {}))}
        {button(w.share, () => shareLink(session))}
        {button(w.copyText, () => copyJudgeText(session))}
        {button(w.savePicture, savePicture)}
        {button(w.saveScene, () => saveScene(session))}
        {desk && desk.solved.value.analysis.outcome.status === "found" && (
          <>
            {button(w.saveMap, () => saveRoute(desk, "png"))}
            {button(w.saveCsv, () => saveRoute(desk, "csv"))}
          </>
        )}
      </div>
    </section>
  );
}
