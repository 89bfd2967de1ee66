import {
  type Answers,
  PROBLEM_NAMES,
  type ProblemName,
  problems,
  type Questions,
} from "@gridwave/formats/problems";
import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { version } from "../package.json";
import { endpoints } from "./endpoints";
import { health, problemDetails, requests, responses } from "./schemas";
import { LIMITS } from "./settings";

const ERRORS = {
  400: "Bad input. `detail` names the field or the line.",
  401: "This server needs a bearer token.",
  413: "The body, grid, board or graph is past a limit.",
  415: "The body is neither JSON nor text.",
  422: "The work limit was reached before the answer was known.",
};

function routeOf<Name extends ProblemName>(name: Name): RouteConfig {
  const problem = problems[name];
  const endpoint = endpoints[name];
  const solved = (question: Questions[Name]): Answers[Name] =>
    problem.solve(question) as Answers[Name];
  const sample = problem.parse(problem.sample);
  const errors = Object.entries(ERRORS).map(([status, description]) => [
    status,
    { description, content: { "application/problem+json": { schema: problemDetails } } },
  ]);
  return {
    method: "post",
    path: `/v1/${name}`,
    operationId: name,
    summary: problem.summary,
    security: [{}, { bearer: [] }],
    request: {
      body: {
        required: true,
        content: {
          "application/json": { schema: requests[name], example: endpoint.example },
          "text/plain": { schema: { type: "string" }, example: problem.sample },
        },
      },
    },
    responses: {
      200: {
        description: "The result for a JSON body, or the judge's answer for a text one.",
        content: {
          "application/json": {
            schema: responses[name],
            example: endpoint.response(solved(endpoint.question(endpoint.example, LIMITS))),
          },
          "text/plain": {
            schema: { type: "string" },
            example: [...problem.printAnswer(sample, solved(sample))].join(""),
          },
        },
      },
      ...Object.fromEntries(errors),
    },
  };
}

/** Describes the API from the schemas that validate its requests. */
export function openApiDocument(): object {
  const catalogue = new OpenAPIHono();
  const registry = catalogue.openAPIRegistry;
  registry.registerComponent("securitySchemes", "bearer", { type: "http", scheme: "bearer" });
  for (const name of PROBLEM_NAMES) registry.registerPath(routeOf(name));
  registry.registerPath({
    method: "get",
    path: "/health",
    operationId: "health",
    summary: "Tell that the server is up",
    responses: {
      200: { description: "It is.", content: { "application/json": { schema: health } } },
    },
  });
  return catalogue.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "gridwave", version, license: { name: "MIT" } },
    servers: [{ url: "/" }],
  });
}
