import pyodideFiles from "virtual:pyodide-files";
import { NOT_LOADED, TaskError } from "../../worker/task-worker";
import nodeRuntime from "../node/runtime?worker&url";
import pythonRuntime from "../python/runtime?worker&url";
import type { Files, Runnable } from "./protocol";

interface Asset {
  readonly name: string;
  readonly url: string;
  /** Left out for a file too small to show on the progress bar. */
  readonly bytes?: number;
}

const ASSETS: Record<Runnable, readonly Asset[]> = {
  python: [{ name: "runtime", url: pythonRuntime }, ...pyodideFiles],
  javascript: [{ name: "runtime", url: nodeRuntime }],
};

/** What has arrived whole, so that a second try asks only for the rest. */
const arrived = new Map<string, Blob>();

/** Fetches a language's runtime, since the sandbox can fetch nothing for itself. */
export async function fetchRuntime(
  language: Runnable,
  signal: AbortSignal,
  onProgress: (bytes: number, total: number) => void,
): Promise<Files> {
  const assets = ASSETS[language];
  const total = assets.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
  let done = 0;
  const files: Record<string, Blob> = {};
  for (const asset of assets) {
    const { name, url, bytes = 0 } = asset;
    try {
      files[name] =
        arrived.get(url) ??
        (await fetchFile(asset, signal, (read) => bytes && onProgress(done + read, total)));
    } catch {
      signal.throwIfAborted();
      throw new TaskError(NOT_LOADED);
    }
    arrived.set(url, files[name]);
    done += bytes;
  }
  return files;
}

async function fetchFile(
  { url, bytes }: Asset,
  signal: AbortSignal,
  onRead: (bytes: number) => void,
): Promise<Blob> {
  onRead(0);
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let read = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    read += chunk.value.length;
    onRead(read);
  }
  // A Wi-Fi sign-in page answers in a file's place, and must not be kept as that file.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (bytes ? read !== bytes : isPage) throw new Error("not the file that was asked for");
  return new Blob(chunks, { type: "text/javascript" });
}
