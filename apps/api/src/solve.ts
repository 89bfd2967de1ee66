import type { Limit } from "@gridwave/core";
import { free, withinMemory } from "@gridwave/core/checks";
import {
  type InputLimits,
  isLimit,
  type Questions,
  type SolverName,
  solvers,
} from "@gridwave/formats/problems";
import type { Handler, TypedResponse } from "hono";
import type * as z from "zod";
import { receive } from "./body";
import { endpoints } from "./endpoints";
import { type ErrorStatus, type ProblemDetails, Refusal } from "./problem-details";
import { type RequestOf, type ResponseOf, requests } from "./schemas";
import { type AppEnv, MAX_ROUTE, MAX_TABLE_BYTES, TRAIL_LIMITS } from "./settings";
import { checkShape } from "./shape";

/** What a JSON request can get back, as the typed client sees it. */
type Reply<Name extends SolverName> = Response &
  (
    | TypedResponse<ResponseOf<Name>, 200, "json">
    | TypedResponse<ProblemDetails, ErrorStatus, "json">
  );

type SolveHandler<Name extends SolverName> = Handler<
  AppEnv,
  string,
  { in: { json: RequestOf<Name> } },
  Promise<Reply<Name>>
>;

/** So that a low MAX_CELLS does not starve the small questions that it lets in. */
const LEAST_WORK = 4096;

export function solveHandler<Name extends SolverName>(name: Name): SolveHandler<Name> {
  return async (c) => {
    const { limits } = c.var.settings;
    const {
      question,
      isJson,
      maxWork: asked = Infinity,
    } = await readQuestion(name, c.req.raw, limits);
    const { workPerCell, mostWork = Infinity } = endpoints[name];
    const maxWork = Math.min(asked, mostWork, Math.max(LEAST_WORK, workPerCell * limits.cells));
    const bytes = name === "trail" ? TRAIL_LIMITS.tableBytes : MAX_TABLE_BYTES;
    const answer = withinMemory(bytes, outOfMemory, () =>
      solvers[name].solve(question, { maxWork, maxRoute: MAX_ROUTE }),
    );
    if (isLimit(answer)) throw new Refusal(422, "limit", spellLimit(answer, question, maxWork));
    const response: Response = isJson
      ? c.json<object>(endpoints[name].response(answer))
      : c.text([...solvers[name].printAnswer(question, answer)].join(""));
    if ("grid" in question) free(question.grid.values as Float64Array);
    return response as Reply<Name>;
  };
}

function outOfMemory(): Refusal {
  const detail = "the search needs too much memory; use a smaller grid, or a lower turnCost";
  return new Refusal(422, "limit", detail);
}

function spellLimit({ limit }: Limit, question: Questions[SolverName], maxWork: number): string {
  if (limit === "maxCost" && "maxCost" in question)
    return `maxCost: no route costs ${question.maxCost} or less`;
  if (limit === "maxRoute") return `the route is past the limit of ${MAX_ROUTE} cells`;
  return `maxWork: the answer takes more than ${maxWork} states of work`;
}

/** Keeps the body's text and its parsed form to itself, so that both are freed before the search. */
async function readQuestion<Name extends SolverName>(
  name: Name,
  request: Request,
  limits: InputLimits,
): Promise<{ question: Questions[Name]; isJson: boolean; maxWork?: number }> {
  const { upload, isJson } = await receive(request, limits.cells);
  if (!isJson) {
    const question = solvers[name].parse?.(upload.text(), { limits });
    if (question) return { question, isJson };
    throw new Refusal(
      400,
      "bad-input",
      `body: expected JSON, as text cannot hold all of a ${name}'s fields`,
    );
  }
  const body = checkShape(upload.json(), requests[name] as unknown as z.ZodType<RequestOf<Name>>);
  const question = endpoints[name].question(body, limits, (rows) => upload.grid(rows));
  return { question, isJson, maxWork: body.maxWork };
}
