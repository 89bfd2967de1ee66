import {
  OpenAPIRegistry,
  OpenApiGeneratorV31,
  type ResponseConfig,
  type RouteConfig,
} from "@asteasolutions/zod-to-openapi";
import { gridFrom } from "@gridwave/core";
import {
  type Answers,
  type Questions,
  SOLVER_NAMES,
  type SolverName,
  solvers,
} from "@gridwave/formats/problems";
import { version } from "../package.json";
import { endpoints } from "./endpoints";
import { health, problemDetails, requests, responses } from "./schemas";
import { LIMITS } from "./settings";

const LICENSE = { name: "MIT", identifier: "MIT" };

const ERRORS = {
  400: "Bad input. `detail` names the field or the line.",
  401: "This server needs a bearer token.",
  413: "The body, grid, board, graph or an option is past a limit.",
  415: "The body is neither JSON nor text.",
  422: "A limit was reached: on work, on memory, on the route's length or, for a path, `maxCost`.",
};

function refusal(description: string): ResponseConfig {
  return { description, content: { "application/problem+json": { schema: problemDetails } } };
}

function routeOf<Name extends SolverName>(name: Name): RouteConfig {
  const solver = solvers[name];
  const { sample } = solver;
  const endpoint = endpoints[name];
  const solved = (question: Questions[Name]): Answers[Name] =>
    solver.solve(question) as Answers[Name];
  const errors = Object.entries(ERRORS).map(([status, description]) => [
    status,
    refusal(description),
  ]);
  return {
    method: "post",
    path: `/v1/${name}`,
    operationId: name,
    summary: solver.summary,
    security: [{}, { bearer: [] }],
    request: {
      body: {
        required: true,
        content: {
          "application/json": { schema: requests[name], example: endpoint.example },
          ...(sample && { "text/plain": { schema: { type: "string" }, example: sample } }),
        },
      },
    },
    responses: {
      200: {
        // Listing the text reply here would make every generated client's result a union with string.
        description: `The result.${sample ? " A text body gets the answer alone instead, as text/plain." : ""}`,
        content: {
          "application/json": {
            schema: responses[name],
            example: endpoint.response(
              solved(endpoint.question(endpoint.example, LIMITS, gridFrom)),
            ),
          },
        },
      },
      ...Object.fromEntries(errors),
    },
  };
}

/** Describes the API from the schemas that validate its requests. */
export function openApiDocument(): object {
  const registry = new OpenAPIRegistry();
  registry.registerComponent("securitySchemes", "bearer", { type: "http", scheme: "bearer" });
  for (const name of SOLVER_NAMES) registry.registerPath(routeOf(name));
  registry.registerPath({
    method: "get",
    path: "/health",
    operationId: "health",
    summary: "Tell that the server is up",
    security: [],
    responses: {
      405: refusal("The method is not GET or HEAD."),
      200: { description: "It is.", content: { "application/json": { schema: health } } },
    },
  });
  return new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: "3.1.0",
    info: { title: "gridwave", version, license: LICENSE },
    servers: [{ url: "/" }],
  });
}
