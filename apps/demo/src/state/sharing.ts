import type { GridProblem } from "@gridwave/formats/problems";
import { Lane } from "../worker/lane";
import type { Desk } from "./desk";
import type { Session } from "./session";

const lane = new Lane();

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A page served without TLS has no clipboard, and any browser may refuse it. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function shareLink(session: Session): Promise<void> {
  const fragment = await lane.run("linkFragment", session.desk.snapshot);
  if (!fragment) {
    session.notice.value = {
      say: (words) => words.tooBigForLink,
      action: {
        say: (words) => words.download,
        run: () => saveScene(session).catch(session.report),
      },
    };
    return;
  }
  const link = new URL(`#${fragment}`, location.href).href;
  const isCopied = await copy(link);
  session.notice.value = { say: (words) => (isCopied ? words.linkCopied : words.copyLink), link };
}

export async function saveScene({ desk }: Session): Promise<void> {
  download(await lane.run("snapshotFile", desk.snapshot), `${desk.problem}.gridwave.json`);
}

export async function saveRoute(desk: Desk<GridProblem>, extension: "png" | "csv"): Promise<void> {
  const name = `${desk.problem}-route.${extension}`;
  download(await lane.run("routeFile", desk.problem, desk.scene, name), name);
}

export async function copyJudgeText({ desk, notice }: Session): Promise<void> {
  const printed = await lane.run("judgeText", desk.problem, desk.scene);
  if (!printed) {
    notice.value = { say: (words) => words.boardNotSquare, isError: true };
    return;
  }
  const { text, isWhole } = printed;
  const isCopied = await copy(text);
  notice.value = {
    say: (words) =>
      `${isCopied ? words.textCopied : words.noClipboard} ${isWhole ? "" : words.textLeavesOut}`,
    action: {
      say: (words) => words.download,
      run: () => download(new Blob([text]), `${desk.problem}.txt`),
    },
  };
}
