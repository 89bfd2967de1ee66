import { quote } from "@gridwave/core/checks";
import { Hono } from "hono";
import { guards } from "./guards";
import { homePage } from "./home-page";
import { openApiDocument } from "./openapi";
import { Refusal, respondToError } from "./problem-details";
import type { AppEnv } from "./settings";
import { solveHandler } from "./solve";

let document: object | undefined;

// The routes are chained one by one, because that is how their types reach the client.
export const app = new Hono<AppEnv>()
  .use(...guards)
  .get("/", (c) => c.html(homePage(new URL(c.req.url).origin, c.var.settings)))
  .get("/health", (c) => c.json({ status: "ok" }))
  .get("/openapi.json", (c) => {
    document ??= openApiDocument();
    return c.json(document);
  })
  .post("/v1/min-range", solveHandler("min-range"))
  .post("/v1/wall-break", solveHandler("wall-break"))
  .post("/v1/knight", solveHandler("knight"))
  .post("/v1/depths", solveHandler("depths"))
  .post("/v1/path", solveHandler("path"))
  .post("/v1/trail", solveHandler("trail"));

app.onError(respondToError);
app.notFound((c) => {
  const { path, method } = c.req;
  const route = app.routes.find(
    (candidate) => candidate.path === path && candidate.method !== "ALL",
  );
  if (!route)
    return respondToError(
      new Refusal(404, "not-found", `nothing is at ${quote(path)}; GET / lists the routes`),
      c,
    );
  c.header("Allow", route.method === "GET" ? "GET, HEAD" : route.method);
  return respondToError(
    new Refusal(405, "method-not-allowed", `${path}: expected ${route.method}, found ${method}`),
    c,
  );
});
