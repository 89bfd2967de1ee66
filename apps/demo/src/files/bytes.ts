import { checkLimit } from "@gridwave/core/checks";
import { decodeText, MAX_INPUT_BYTES } from "@gridwave/formats/text";

export async function bytesOf(content: Blob): Promise<Uint8Array> {
  checkLimit("input", content.size, MAX_INPUT_BYTES, "bytes");
  return new Uint8Array(await content.arrayBuffer());
}

export async function textOf(content: Blob): Promise<string> {
  return decodeText(await bytesOf(content));
}
