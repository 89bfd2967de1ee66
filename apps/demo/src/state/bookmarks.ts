// Where each scene's playback was left, for as long as the tab lives.
import type { Snapshot } from "@gridwave/formats/scenes";
import { unlessBlocked } from "./storage";

type Bookmark = Pick<Snapshot, "step" | "window">;

/** A link is long, and ends in a checksum. */
const keyOf = (fragment: string): string => `gridwave.moment.${fragment.slice(-24)}`;

/** @param fragment A view's name for its own work, or a share link. */
export function saveBookmark(fragment: string, bookmark: Bookmark | undefined): void {
  unlessBlocked(() => sessionStorage.setItem(keyOf(fragment), JSON.stringify(bookmark ?? null)));
}

export const bookmarkAt = (fragment: string): Bookmark | undefined =>
  unlessBlocked(() => JSON.parse(sessionStorage.getItem(keyOf(fragment)) ?? "null") ?? undefined);
