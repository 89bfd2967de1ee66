import { quote } from "@gridwave/core/checks";
import {
  decodeText,
  type InputLimits,
  isLimit,
  type ProblemName,
  problems,
  type Questions,
} from "@gridwave/formats/problems";
import type { Handler, TypedResponse } from "hono";
import type * as z from "zod";
import { endpoints } from "./endpoints";
import { readJson } from "./json-body";
import { type ErrorStatus, type ProblemDetails, Refusal } from "./problem-details";
import { type RequestOf, type ResponseOf, requests } from "./schemas";
import { type AppEnv, MAX_ROUTE } from "./settings";

/** What a JSON request can get back, as the typed client sees it. */
type Reply<Name extends ProblemName> = Response &
  (
    | TypedResponse<ResponseOf<Name>, 200, "json">
    | TypedResponse<ProblemDetails, ErrorStatus, "json">
  );

type SolveHandler<Name extends ProblemName> = Handler<
  AppEnv,
  string,
  { in: { json: RequestOf<Name> } },
  Promise<Reply<Name>>
>;

/** curl labels a file as a form unless told otherwise, and a browser sends a Blob with no type. */
const TEXT_TYPES = [
  "text/plain",
  "application/x-www-form-urlencoded",
  "application/octet-stream",
  "",
];

/** So that a low MAX_CELLS does not starve the small questions that it lets in. */
const LEAST_WORK = 4096;

export function solveHandler<Name extends ProblemName>(name: Name): SolveHandler<Name> {
  return async (c) => {
    const { limits } = c.var.settings;
    const {
      question,
      isJson,
      maxWork: asked = Infinity,
    } = await readQuestion(name, c.req.raw, limits);
    const maxWork = Math.min(
      asked,
      Math.max(LEAST_WORK, endpoints[name].workPerCell * limits.cells),
    );
    const answer = problems[name].solve(question, { maxWork, maxRoute: MAX_ROUTE });
    if (isLimit(answer)) {
      throw new Refusal(
        422,
        "limit",
        answer.limit === "maxRoute"
          ? `the route is past the limit of ${MAX_ROUTE} cells`
          : `maxWork: the answer takes more than ${maxWork} states of work`,
      );
    }
    const response: Response = isJson
      ? c.json<object>(endpoints[name].response(answer))
      : c.text([...problems[name].printAnswer(question, answer)].join(""));
    return response as Reply<Name>;
  };
}

/** Keeps the body's text and its parsed form to itself, so that both are freed before the search. */
async function readQuestion<Name extends ProblemName>(
  name: Name,
  request: Request,
  limits: InputLimits,
): Promise<{ question: Questions[Name]; isJson: boolean; maxWork?: number }> {
  const type = (request.headers.get("Content-Type") ?? "").split(";")[0].trim().toLowerCase();
  const saysJson = /^application\/([\w.-]+\+)?json$/.test(type);
  if (!saysJson && !TEXT_TYPES.includes(type)) {
    throw new Refusal(
      415,
      "unsupported-media-type",
      `Content-Type: expected application/json or text/plain, found ${quote(type)}`,
    );
  }
  const bytes = await request.arrayBuffer().catch(() => {
    throw new Refusal(400, "bad-input", "body: it did not arrive whole");
  });
  const text = decodeText(new Uint8Array(bytes));
  // No judge input opens with a bracket, and `curl -d` sends JSON as a form.
  if (!saysJson && !/^\s*[{[]/.test(text))
    return { question: problems[name].parse(text, { limits }), isJson: false };
  const body = readJson(text, requests[name] as unknown as z.ZodType<RequestOf<Name>>);
  return { question: endpoints[name].question(body, limits), isJson: true, maxWork: body.maxWork };
}
