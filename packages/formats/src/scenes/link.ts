import { checkLimit } from "@gridwave/core/checks";
import { InputError } from "../text/message";
import { checkVersion, parseSnapshot, printSnapshot, type Snapshot, versionOf } from "./snapshot";

/** Browsers take this much. It also bounds what a link inflates to: about 25 MB. */
const MAX_FRAGMENT = 32_000;

/** `v`, the format's number, `.` and the snapshot, deflated, in base64url. Gives nothing if that is too long for a link. */
export async function linkFragment(snapshot: Snapshot): Promise<string | undefined> {
  const packed = through(printSnapshot(snapshot), new CompressionStream("deflate"));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  if (bytes.length > MAX_FRAGMENT) return undefined;
  const base64 = btoa(String.fromCharCode(...bytes));
  const fragment = `v${versionOf(snapshot)}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return fragment.length > MAX_FRAGMENT ? undefined : fragment;
}

/** Reads what `linkFragment` wrote. The checksum that ends a deflated stream catches damage. */
export async function readFragment(fragment: string): Promise<Snapshot> {
  checkLimit("link", fragment.length, MAX_FRAGMENT, "characters");
  const [, version, data] = /^v(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (version) checkVersion(Number(version));
  let text: string;
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    text = await through(bytes, new DecompressionStream("deflate")).text();
  } catch {
    throw new InputError({ id: "damaged", kind: "link", text: "the link is cut short or damaged" });
  }
  return parseSnapshot(text);
}

function through(content: BlobPart, transform: CompressionStream | DecompressionStream): Response {
  return new Response(new Blob([content]).stream().pipeThrough(transform));
}
