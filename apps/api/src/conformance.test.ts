import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { cheapestPath, gridFrom, minRangePath, trailPath } from "@gridwave/core";
import { Random } from "@gridwave/judge/random";
import { hc } from "hono/client";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runtimes } from "../test/runtimes";
import { responses } from "./schemas";

const filled = (rows, cols, value) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => value(row, col)),
  );

/** Walls so thick that each cell is revisited for many counts of breaks. */
function costlyMaze() {
  const random = new Random(1);
  return {
    grid: filled(1000, 1000, (row, col) => ((row + col) % 1998 && random.chance(0.5) ? 1 : 0)),
    maxBreaks: 150,
  };
}

/** Level ground, a row too large for a trail to weigh its turns. */
const plain = () => ({ grid: filled(513, 512, () => 0), cellSize: 30 });

const snake = () => ({
  grid: filled(601, 600, (row, col) =>
    row % 2 === 0 || col === (row % 4 === 1 ? 599 : 0) ? 0 : null,
  ),
});

const TEXT_ANSWERS = {
  "min-range": "2\n",
  "wall-break": "15\n",
  knight: "5\n28\n0\n",
  depths: "0\n1\n2\n1\n-1\n",
  path: "5\n",
};

const ORIGIN = { row: 0, col: 0 };

const fenced = (count) => ({
  grid: [[0, 0]],
  barriers: Array(count).fill({ from: ORIGIN, to: { row: 0, col: 1 } }),
});

const TOKEN = `o!pen "$e@same#%&*(:;,\\)= 참깨é`;

const BAD_REQUESTS = [
  ["min-range", '{"grid": [[1, 2]', 400, "bad-input", "not valid JSON"],
  ["min-range", { grid: [[1, 2], [3]] }, 400, "bad-grid", "grid[1]: expected 2 numbers, found 1"],
  [
    "min-range",
    { grid: [[1, "2"]] },
    400,
    "bad-grid",
    'grid[0][1]: expected a number or null, found "2"',
  ],
  ["min-range", { grid: [1, 2] }, 400, "bad-grid", "grid[0]"],
  ["min-range", { grid: "1 2" }, 400, "bad-option", "grid: expected an array"],
  ["min-range", { grid: [[1]], slak: 1 }, 400, "bad-option", 'unknown field "slak"'],
  ["min-range", { grid: [[1]], to: { x: 0, y: 0 } }, 400, "bad-option", 'to: unknown field "x"'],
  [
    "min-range",
    { grid: [[1]], slack: "1" },
    400,
    "bad-option",
    'slack: expected a number, found "1"',
  ],
  [
    "min-range",
    { grid: [[1]], diagonal: true },
    400,
    "bad-option",
    "diagonal: expected one of never",
  ],
  ["min-range", { grid: [[1]], maxWork: -1 }, 400, "bad-option", "maxWork"],
  ["min-range", { grid: [[1]], to: { row: 1, col: 0 } }, 400, "out-of-range", "to: 1,0"],
  ["min-range", {}, 400, "bad-option", "grid: this field is required"],
  ["min-range", [], 400, "bad-option", "body: expected an object"],
  ["min-range", '{"grid": [[1e999]]}', 400, "bad-grid", "not finite"],
  ["min-range", "2\n1 2\n3\n", 400, "header-mismatch", "line 3: expected 2 numbers, found 1"],
  ["min-range", "", 400, "bad-input", "empty"],
  ["min-range", "2000\n1", 413, "too-large", "line 1"],
  ["min-range", () => `[${"{},".repeat(2 ** 18)}{}]`, 413, "too-large", "arrays and objects"],
  ["min-range", () => ({ grid: [Array(2 ** 21).fill(0)] }), 413, "too-large", "values"],
  ["min-range", { grid: [[1, 2, 3]], maxWork: 1 }, 422, "limit", "maxWork"],
  ["min-range", snake, 422, "limit", "route is past the limit"],
  ["wall-break", () => ({ ...costlyMaze(), maxWork: 1e12 }), 422, "limit", "more than 4194304"],
  ["knight", { rows: 1e9, cols: 1e9 }, 413, "too-large", "cells"],
  ["knight", { rows: 8, cols: 8, blocked: [null] }, 400, "bad-option", "blocked[0]"],
  ["knight", "1000000\n8\n0 0\n1 1\n", 413, "too-large", "cases"],
  ["knight", () => `9000\n${"1000\n0 0\n999 999\n".repeat(9000)}`, 422, "limit", "maxWork"],
  ["depths", { vertexCount: 2 ** 18 + 1, edges: [] }, 413, "too-large", "vertexCount"],
  ["depths", { vertexCount: 2, edges: [[0, 2]] }, 400, "out-of-range", "edges[0]"],
  [
    "path",
    { grid: [[0]], costs: { 0: -1 } },
    400,
    "bad-option",
    "costs[0]: expected a finite cost",
  ],
  [
    "path",
    { grid: [[0]], costs: { 0: "1" } },
    400,
    "bad-option",
    'costs.0: expected a number, found "1"',
  ],
  ["path", { grid: [[0]], costs: { mud: 1 } }, 400, "bad-option", 'each key, found "mud"'],
  [
    "path",
    { grid: [[0]], costs: [1, 5] },
    400,
    "bad-option",
    'costs: expected "values" or an object, found an array',
  ],
  ["path", { grid: [[0]], to: "0,0" }, 400, "bad-option", "to: expected an object or an array"],
  ["path", { grid: [[0]], to: { x: 0, y: 0 } }, 400, "bad-option", 'to: unknown field "x"'],
  ["path", { grid: [[0]], to: [ORIGIN, { row: 0, col: 1 }] }, 400, "out-of-range", "to[1]: 0,1"],
  ["path", { grid: [[1, 2, 3]], costs: "values", maxWork: 1 }, 422, "limit", "maxWork"],
  [
    "path",
    () => ({ grid: [[0]], to: Array(2 ** 16 + 1).fill(ORIGIN) }),
    413,
    "too-large",
    "to: 65537",
  ],
  ["path", { grid: [[0, 0, 0]], maxCost: 1 }, 422, "limit", "maxCost: no route costs 1 or less"],
  ["path", { grid: [[0]], hex: "odd-r", size: 2 }, 400, "bad-option", "size cannot be used"],
  ["path", { grid: [[0]], barriers: [null] }, 400, "bad-option", "barriers[0]"],
  ["path", { grid: [[0]], size: 1e300 }, 413, "too-large", "size: 1e+300"],
  ["path", { grid: [[0]], size: 129, avoid: [ORIGIN] }, 413, "too-large", "avoid: 16641"],
  ["path", { grid: [[0]], within: 1, to: Array(65).fill(ORIGIN) }, 413, "too-large", "65 goals"],
  [
    "path",
    () => ({ ...fenced(1), to: Array(2 ** 15).fill(ORIGIN) }),
    413,
    "too-large",
    "to: 32768",
  ],
  ["path", () => fenced(2 ** 14 + 1), 413, "too-large", "barriers: 16385"],
  ["path", () => ({ ...snake(), turnCost: 1 }), 413, "too-large", "turnCost: 360600 cells"],
  ["wall-break", { grid: [[0]], diagonal: "one-corner" }, 400, "bad-option", "diagonal"],
  ["path", snake, 422, "limit", "route is past the limit"],
  ["trail", { grid: [[0]] }, 400, "bad-option", "cellSize: this field is required"],
  ["trail", { grid: [[0]], cellSize: 0 }, 400, "bad-option", "cellSize: expected"],
  [
    "trail",
    { grid: [[0]], cellSize: { width: 1 } },
    400,
    "bad-option",
    "cellSize.height: this field",
  ],
  [
    "trail",
    { grid: [[0]], cellSize: { width: [1, 2], height: 1 } },
    400,
    "bad-option",
    "cellSize.width",
  ],
  [
    "trail",
    { grid: [[0]], cellSize: 1, moves: 4 },
    400,
    "bad-option",
    "moves: expected one of 8, 16",
  ],
  ["trail", { grid: [[0, 1, 2]], cellSize: 1, maxWork: 1 }, 422, "limit", "maxWork"],
  ["trail", { grid: [[0, 900]], cellSize: 1, maxSlope: "none" }, 400, "out-of-range", "overflows"],
  ["path", { grid: [[0, 0, 0]], costs: { 0: 1e308 } }, 400, "out-of-range", "overflows"],
  ["trail", { grid: [[0]], cellSize: 1, via: [{ row: 0, col: 1 }] }, 400, "out-of-range", "via[0]"],
  ["trail", { grid: [[0]], cellSize: 1, via: Array(17).fill(0) }, 413, "too-large", "via: 17"],
  ["trail", { grid: [[0]], cellSize: 1, turnCost: -1 }, 400, "bad-option", "turnCost"],
  ["trail", { grid: [[0]], cellSize: 1, friction: [[1, 1]] }, 400, "bad-option", "friction"],
  ["trail", { grid: [[0]], cellSize: 1, friction: [["1"]] }, 400, "bad-grid", "friction[0][0]"],
  ["trail", () => ({ ...plain(), turnCost: 1 }), 413, "too-large", "turnCost: 262656 cells"],
  [
    "trail",
    () => ({
      grid: filled(512, 512, () => 0),
      cellSize: 1,
      turnCost: 1000,
      to: { row: 511, col: 128 },
    }),
    422,
    "limit",
    "too much memory; use a smaller grid, or a lower turnCost",
  ],
  [
    "trail",
    () => ({ ...plain(), friction: filled(513, 512, () => 1) }),
    413,
    "too-large",
    "friction: 262656 cells",
  ],
  [
    "trail",
    () => ({ grid: filled(65_537, 1, () => 0), cellSize: { width: [], height: 1 } }),
    413,
    "too-large",
    "cellSize: 65537 rows",
  ],
  ["trail", "1 2\n3 4", 400, "bad-input", "expected JSON"],
];

async function expectProblem(response, status, code, detail = "") {
  expect(response.headers.get("Content-Type")).toBe("application/problem+json");
  expect(await response.json()).toMatchObject({
    status,
    code,
    detail: expect.stringContaining(detail),
  });
  expect(response.status).toBe(status);
}

function serving(runtime, settings) {
  let server;
  beforeAll(async () => {
    server = await runtimes[runtime](settings);
  });
  afterAll(() => server?.stop());
  // A server may drop a connection whose body it refused, so none is used twice.
  const call = (path, { headers, ...init } = {}) =>
    fetch(server.url + path, { ...init, headers: { Connection: "close", ...headers } });
  const post = (name, body, headers) =>
    typeof body === "string"
      ? call(`/v1/${name}`, { method: "POST", body, headers })
      : post(name, JSON.stringify(body), { "Content-Type": "application/json", ...headers });
  return { url: () => server.url, log: () => server.log(), call, post };
}

const TRIED = import.meta.env.MODE === "full" ? Object.keys(runtimes) : ["node"];

describe.each(TRIED)("on %s", (runtime) => {
  const { url, log, call, post } = serving(runtime, {});

  test("answers each example in its OpenAPI document as the document says", async () => {
    const { openapi, paths } = await (await call("/openapi.json")).json();
    expect(openapi).toBe("3.1.0");
    for (const name of Object.keys(responses)) {
      const { requestBody, responses: documented } = paths[`/v1/${name}`].post;
      const example = (part, type) => part.content[type].example;
      const json = await (await post(name, example(requestBody, "application/json"))).json();
      expect(responses[name].parse(json)).toEqual(example(documented[200], "application/json"));
      if (name === "trail") continue;
      const text = await post(name, example(requestBody, "text/plain"));
      expect(await text.text()).toBe(TEXT_ANSWERS[name]);
    }
  });

  test("gives the typed client the library's very route", async () => {
    const random = new Random(4);
    const grid = filled(90, 90, () => random.fraction());
    const response = await hc(url()).v1["min-range"].$post({ json: { grid, diagonal: "always" } });
    expect(await response.json()).toEqual(
      minRangePath({ rows: 90, cols: 90, values: grid.flat() }, { diagonal: "always" }),
    );
  });

  test("gives the library's path and trail, and what it knows when there is none", async () => {
    const random = new Random(5);
    const grid = filled(30, 30, (row) => (row === 20 ? null : random.int(0, 9)));
    const to = { row: 19, col: 29 };
    const cellSize = { width: grid.map((_, row) => 20 + row), height: 30 };
    const unit = { costs: "values", size: 2, to: { row: 9, col: 9 }, avoid: [{ row: 5, col: 5 }] };
    const headings = { from: { row: -1, col: 0 } };
    const turning = {
      barriers: fenced(1).barriers,
      costs: "values",
      to,
      turnCost: 4,
      headings,
      corners: true,
    };
    for (const [name, solve, options, field] of [
      ["path", cheapestPath, { costs: "values", to: [to, { row: 29, col: 0 }] }, "cost"],
      ["path", cheapestPath, { costs: "values", diagonal: "always", closest: true }, "closest"],
      ["path", cheapestPath, { ...unit, diagonal: "one-corner", diagonalCost: 1.5 }, "cost"],
      ["path", cheapestPath, { ...turning, hex: "even-q", within: 2, maxCost: 999 }, "cost"],
      ["trail", trailPath, { to, cellSize, minimize: "length", moves: 8 }, "summit"],
      ["trail", trailPath, { to, cellSize, maxGrade: 1 }, "leastGrade"],
      ["trail", trailPath, { to, cellSize, maxSlope: 1 }, "leastSlope"],
      ["trail", trailPath, { to, cellSize, via: [{ row: 2, col: 20 }], turnCost: 2 }, "stages"],
      ["trail", trailPath, { to, cellSize, via: [to, { row: 25, col: 0 }] }, "stage"],
      [
        "trail",
        trailPath,
        {
          to,
          cellSize,
          friction: filled(30, 30, (row, col) => (row === col + 9 ? null : 1 + col)),
        },
        "switchbacks",
      ],
    ]) {
      const result = await (await post(name, { grid, ...options })).json();
      expect(responses[name].parse(result)).toHaveProperty(field);
      // Runtimes differ in the last bit of an exponential.
      const friction = options.friction && { friction: gridFrom(options.friction) };
      const exact = JSON.stringify(solve(gridFrom(grid), { ...options, ...friction }));
      expect(result).toEqual(
        JSON.parse(exact, (key, value) => (key === "minutes" ? expect.closeTo(value, 9) : value)),
      );
    }
  });

  test("climbs a wide even slope with few switchbacks", async () => {
    const ends = { from: { row: 5, col: 300 }, to: { row: 195, col: 300 } };
    const body = { grid: filled(200, 600, (row) => 2 * row), cellSize: 10, maxGrade: 10, ...ends };
    expect((await (await post("trail", body)).json()).switchbacks).toBeLessThanOrEqual(6);
  });

  test("answers a trail with free turns on a grid too large to weigh them", async () => {
    const { grid, ...options } = { ...plain(), to: { row: 9, col: 40 } };
    const { path } = await (await post("trail", { grid, ...options })).json();
    expect(path).toEqual(trailPath(gridFrom(grid), { ...options, turnCost: 0 }).path);
  });

  test("takes the most barriers, in a body long enough to have its strings counted", async () => {
    const response = await post("path", JSON.stringify(fenced(2 ** 14)).padEnd(2 ** 21));
    expect(await response.json()).toEqual({ status: "unreachable", reason: "disconnected" });
  });

  test("takes text or JSON that curl labels as a form", async () => {
    const form = { "Content-Type": "application/x-www-form-urlencoded" };
    expect(await (await post("min-range", "\ufeff2\r\n+0.1 9\r\n0.2 0.3", form)).text()).toBe(
      "0.2\n",
    );
    expect(await (await post("depths", '{"vertexCount":2,"edges":[]}', form)).json()).toEqual({
      status: "found",
      depths: [0, -1],
    });
  });

  test("answers 200 when there is no route", async () => {
    const response = await post("wall-break", { grid: [[0, null, 0]] });
    expect([response.status, await response.json()]).toEqual([
      200,
      { status: "unreachable", reason: "disconnected" },
    ]);
  });

  test.each(BAD_REQUESTS)("refuses bad request %# to %s", async (name, body, ...problem) => {
    await expectProblem(await post(name, typeof body === "function" ? body() : body), ...problem);
  });

  test("refuses a wrong path, method or type", async () => {
    await expectProblem(await call("/v2"), 404, "not-found");
    const response = await call("/v1/knight");
    expect(response.headers.get("Allow")).toBe("POST");
    await expectProblem(response, 405, "method-not-allowed");
    await expectProblem(
      await post("knight", "<a/>", { "Content-Type": "text/xml" }),
      415,
      "unsupported-media-type",
    );
  });

  test.each([
    ["with a length", { "Content-Length": 2 ** 24 + 1 }],
    ["in chunks", {}],
  ])("refuses too large a body %s", async (_, headers) => {
    const status = await new Promise((resolve, reject) => {
      const upload = request(
        `${url()}/v1/min-range`,
        { method: "POST", headers, agent: false },
        (response) => {
          resolve(response.statusCode);
          upload.destroy();
        },
      );
      upload
        .on("error", reject)
        .write(Buffer.alloc(headers["Content-Length"] ? 1 : 2 ** 24 + 1, " "));
    });
    expect(status).toBe(413);
  });

  test.each([
    ["in chunks", "Transfer-Encoding: chunked\r\n\r\n4\r\n1 2\n\r\n"],
    ["with a length", "Content-Length: 99\r\n\r\n1 2\n"],
  ])("takes an upload %s that is cut short as the client's fault", async (_, rest) => {
    const socket = connect(Number(new URL(url()).port), "127.0.0.1");
    let reply = "";
    socket.on("data", (chunk) => {
      reply += chunk;
    });
    socket.write(`POST /v1/min-range HTTP/1.1\r\nHost: 127.0.0.1\r\n${rest}`);
    await call("/health");
    await once(socket.end(), "close");
    await call("/health");
    // A server need not answer a client that has hung up.
    expect(reply).toMatch(/^(HTTP\/1.1 400|$)/);
    expect(log()).not.toMatch(/\n\s+at /);
  });

  test("serves a page that loads nothing, with CORS and security headers", async () => {
    const response = await call("/");
    expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(response.headers.get("Content-Security-Policy")).toContain("default-src 'none'");
    expect(await response.text()).toContain(`${url()}/v1/depths`);
  });

  describe("with every setting", () => {
    const guarded = serving(runtime, {
      API_TOKEN: TOKEN,
      CORS_ORIGIN: "https://a.example",
      MAX_CELLS: "4",
    });
    // The bytes that curl sends.
    const token = { Authorization: `Bearer ${Buffer.from(TOKEN).toString("latin1")}` };

    test("asks for the token, except for /health", async () => {
      for (const Authorization of [
        "",
        "Bearer",
        "Bearer o!pen",
        token.Authorization.slice(0, -2),
        "Basic x",
      ]) {
        await expectProblem(
          await guarded.post("min-range", "1\n1", { Authorization }),
          401,
          "unauthorized",
        );
      }
      expect(await (await guarded.post("min-range", "1\n1", token)).text()).toBe("0\n");
      expect(await (await guarded.call("/health")).json()).toEqual({ status: "ok" });
    });

    test("answers a preflight without it, for the one origin", async () => {
      for (const [Origin, allowed] of [
        ["https://a.example", "https://a.example"],
        ["https://b.example", null],
      ]) {
        const { status, headers } = await guarded.call("/v1/knight", {
          method: "OPTIONS",
          headers: { Origin, "Access-Control-Request-Method": "POST" },
        });
        expect([status, headers.get("Access-Control-Allow-Origin")]).toEqual([204, allowed]);
      }
    });

    test("keeps to MAX_CELLS", async () => {
      await expectProblem(
        await guarded.post("min-range", { grid: [[1, 2, 3, 4, 5]] }, token),
        413,
        "too-large",
        "limit of 4",
      );
      await expectProblem(
        await guarded.post("wall-break", "00000", token),
        413,
        "too-large",
        "limit of 4",
      );
    });
  });
});
