import { equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Miniflare } from "miniflare";
import { type ApiRequest, HEAVIEST, ORDINARY } from "../inputs/requests";
import { median, seeds } from "../measure";
import { pathTo } from "../processes";
import { figure, type Row, type Suite } from "../report";

const BUNDLE = readFileSync(pathTo("../../../apps/api/dist/index.js"), "utf8");

const REPEATS = 4;
/** workerd counts a long search as time that a kept connection was idle, and drops it. */
const CLOSE = { connection: "close" };

/** Sends a request, checks its status, and returns the milliseconds that it took. */
type Send = (request: ApiRequest, status?: number) => Promise<number>;

async function onFreshWorker(measure: (send: Send) => Promise<Row>): Promise<Row> {
  const worker = new Miniflare({
    modules: [{ type: "ESModule", path: "index.js", contents: BUNDLE }],
    compatibilityDate: "2026-04-26",
    cf: false,
    // A socket of its own, so that Miniflare's proxy is not measured.
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
  });
  const { origin } = await worker.unsafeGetDirectURL();
  const send: Send = async ({ path, body, isChunked }, status = 200) => {
    const begun = performance.now();
    const upload = { body: isChunked ? new Blob([body]).stream() : body, duplex: "half" } as const;
    const response = await fetch(origin + path, { method: "POST", headers: CLOSE, ...upload });
    const text = await response.text();
    equal(response.status, status, text.slice(0, 200));
    return performance.now() - begun;
  };
  return measure(send).finally(() => worker.dispose());
}

/** A figure that Linux keeps on workerd, which is this process's only child. */
function megabytesOf(field: "VmRSS" | "VmHWM"): number {
  const pid = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim();
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}

function memory(work: string, request: ApiRequest, status: number): Promise<Row> {
  return onFreshWorker(async (send) => {
    const idle = megabytesOf("VmRSS");
    const milliseconds = await send(request, status);
    const value = megabytesOf("VmHWM") - idle;
    for (const _ of seeds(REPEATS - 1)) await send(request, status);
    const detail = `${figure(milliseconds)} ms; ${figure(megabytesOf("VmHWM") - idle)} MB after ${REPEATS} in a row`;
    return { work, value, unit: " MB", atMost: 100, detail };
  });
}

function largestWithin10Ms(problem: string): Promise<Row> {
  return onFreshWorker(async (send) => {
    const first = await send(ORDINARY[problem](50));
    let value = 0;
    for (const side of [50, 100, 150, 200, 300, 400, 500, 700, 1024]) {
      const request = ORDINARY[problem](side);
      const times: number[] = [];
      for (const _ of seeds(11)) times.push(await send(request));
      if (median(times) > 10) break;
      value = side;
    }
    return {
      work: `${problem}, largest answered in 10 ms`,
      value,
      unit: problem === "depths" ? "² edges" : "² cells",
      detail: `a new Worker's first request, at 50²: ${figure(first)} ms`,
    };
  });
}

export const suite: Suite = {
  title: "The API on workerd",
  async *rows() {
    const value = gzipSync(BUNDLE).length / 1000;
    yield { work: "bundle, gzipped", value, unit: " KB", atMost: 150 };
    if (process.platform === "linux") {
      for (const [work, [status, make]] of Object.entries(HEAVIEST)) {
        yield await memory(work, make(), status);
      }
    }
    for (const problem of Object.keys(ORDINARY)) yield await largestWithin10Ms(problem);
  },
};
