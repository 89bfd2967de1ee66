import { equal } from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import {
  cheapestPath,
  gridFrom,
  knightPath,
  minRangePath,
  trailPath,
  wallBreakPath,
} from "@gridwave/core";
import { problems } from "@gridwave/formats/problems";
import { rowsOf } from "@gridwave/formats/text";
import autocannon from "autocannon";
import { FIELDS } from "../inputs/heights";
import { scatteredWalls } from "../inputs/maps";
import { type ApiRequest, json } from "../inputs/requests";
import { median, seeds } from "../measure";
import { pathTo } from "../processes";
import { figure, type Row, type Suite } from "../report";

const LOAD = { method: "POST", headers: { "content-type": "application/json" } } as const;

async function throughput(origin: string): Promise<Row> {
  const bodies = seeds(15).map((seed) => JSON.stringify({ grid: rowsOf(FIELDS.noise(100, seed)) }));
  const rateOf = async (route: string): Promise<number> => {
    const requests = bodies.map((body) => ({ body }));
    const run = await autocannon({ ...LOAD, url: origin + route, requests, duration: 2 });
    equal(run.non2xx + run.errors, 0);
    return run.requests.total / run.duration;
  };
  const rounds: { solving: number; parsing: number }[] = [];
  for (const _ of seeds(6)) {
    rounds.push({ solving: await rateOf("/v1/min-range"), parsing: await rateOf("/parse-only") });
  }
  const warm = rounds.slice(1);
  return {
    work: "100² min-range over 15 seeds, requests a second",
    value: median(warm.map(({ solving, parsing }) => solving / parsing)),
    unit: "× a route that only parses",
    atLeast: 0.5,
    detail: `${figure(median(warm.map(({ solving }) => solving)))} a second`,
  };
}

/** Good and bad requests, each with its status and some text that its response must hold. */
function mixedRequests(): [ApiRequest, number, string][] {
  const heights = rowsOf(FIELDS.noise(30, 1));
  const walls = rowsOf(scatteredWalls(40, 0.3, 1));
  const board = { rows: 300, cols: 300 };
  return [
    [json("min-range", { grid: heights }), 200, JSON.stringify(minRangePath(gridFrom(heights)))],
    [json("wall-break", { grid: walls }), 200, JSON.stringify(wallBreakPath(gridFrom(walls)))],
    [json("knight", board), 200, JSON.stringify(knightPath(board))],
    [json("path", { grid: walls }), 200, JSON.stringify(cheapestPath(gridFrom(walls)))],
    [
      json("trail", { grid: heights, cellSize: 500 }),
      200,
      JSON.stringify(trailPath(gridFrom(heights), { cellSize: 500 })),
    ],
    [{ path: "/v1/depths", body: problems.depths.sample }, 200, "0\n1\n2\n1\n-1\n"],
    [{ path: "/v1/min-range", body: '{"grid": [[1,' }, 400, "not valid JSON"],
    [json("min-range", { grid: [[1, 2], [3]] }), 400, "bad-grid"],
    [json("knight", { rows: 1e6, cols: 1e6 }), 413, "too-large"],
    [json("wall-break", { grid: walls, maxWork: 5 }), 422, "maxWork"],
  ];
}

async function* mixedLoad(origin: string): AsyncGenerator<Row> {
  let right = 0;
  const requests = mixedRequests().map(([request, status, text]) => ({
    ...request,
    onResponse(actual: number, body: string): void {
      if (actual === status && body.includes(text)) right++;
    },
  }));
  const liveAfterLoad = async (): Promise<number> => {
    right = 0;
    await autocannon({ url: origin, method: "POST", requests, connections: 50, amount: 10_000 });
    return Number(await (await fetch(`${origin}/live-bytes`)).text()) / 1e6;
  };
  const before = await liveAfterLoad();
  const after = await liveAfterLoad();
  const work = "10,000 good and bad requests at 50 connections";
  yield { work, value: 10_000 - right, unit: " wrong, lost or 5xx", atMost: 0 };
  yield {
    work: "the same, growth of live memory",
    value: after - before,
    unit: " MB",
    atMost: 1,
    detail: `${figure(before)} MB before, ${figure(after)} MB after`,
  };
}

export const suite: Suite = {
  title: "The API on Node",
  async *rows() {
    const server = fork(pathTo("children/api-server.js"), { execArgv: ["--expose-gc"] });
    const [port] = await once(server, "message");
    yield await throughput(`http://127.0.0.1:${port}`);
    yield* mixedLoad(`http://127.0.0.1:${port}`);
    server.disconnect();
  },
};
