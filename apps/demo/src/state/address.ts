import type { Snapshot } from "@gridwave/formats/scenes";
import { batch, signal } from "@preact/signals";
import type { Cases } from "../search/cases";
import type { Trips } from "../search/trips";
import { diagnosticOf, NOT_LOADED } from "../worker/task-worker";
import { saveBookmark } from "./bookmarks";
import { reader } from "./files";
import { type Notice, notice } from "./notice";
import { words } from "./preferences";
import type { Source } from "./source";

export const HOME = "min-range";

/** What a file or some text was read as, on its way to its view. */
interface OpenedInput {
  readonly snapshot: Snapshot;
  readonly cases?: Cases;
  readonly trips?: Trips;
  readonly source?: Source;
  readonly notice: Notice;
}

export interface Address {
  /** What follows the `#`: a path or a share link. */
  readonly fragment: string;
  /** A page's name, and perhaps `/` and a part of it. */
  readonly path: string;
  /** What the fragment holds, if it is a share link. */
  readonly link?: Snapshot;
  readonly opened?: OpenedInput;
}

/** The page on show. There is none until a share link that the visit began with has been read. */
export const address = signal<Address>();

/** Whether a link, a file or some text is being read. */
export const isReading = signal(false);

const currentFragment = (): string => location.hash.slice(1) || HOME;

/** Goes to a path or a share link. The address that it leaves stays in the browser's history. */
export function navigate(fragment: string, opened?: OpenedInput): void {
  if (fragment !== currentFragment()) history.pushState(null, "", `#${fragment}`);
  void follow(opened);
}

/** Opens a share link at its own step, wherever it was left before. */
export function openLink(fragment: string): void {
  saveBookmark(fragment, undefined);
  navigate(fragment);
}

/** The fragment of a share link, if the text is one. */
export function linkIn(text: string): string | undefined {
  return /^\s*(?:\S*#)?(v\d+\.[\w-]+)\S*\s*$/.exec(text)?.[1];
}

export function followAddress(): void {
  addEventListener("popstate", () => follow());
  void follow();
}

async function follow(opened?: OpenedInput): Promise<void> {
  const fragment = currentFragment();
  const show = (next: Address, said?: Notice): void =>
    batch(() => {
      notice.value = said;
      isReading.value = false;
      address.value = next;
    });
  reader.cancel();
  if (!/^v\d+\./.test(fragment)) return show({ fragment, path: fragment, opened });
  isReading.value = true;
  try {
    const link = await reader.run("readFragment", fragment);
    show({ fragment, path: link.problem, link });
  } catch (error) {
    const kept = { fragment: HOME, path: HOME, ...address.peek(), opened: undefined };
    const cause = diagnosticOf(error);
    // Without its reader a sound link fails too, and a reload will want it.
    if (cause !== NOT_LOADED) history.replaceState(null, "", `#${kept.fragment}`);
    show(kept, { say: () => words.value.badLink, isError: true, details: [cause] });
  }
}
