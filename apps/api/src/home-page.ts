import { SOLVER_NAMES, solvers } from "@gridwave/formats/problems";
import { html } from "hono/html";
import { endpoints } from "./endpoints";
import type { Settings } from "./settings";

/** The `html` tag escapes all that is put into it. */
export function homePage(origin: string, { limits, token }: Settings): ReturnType<typeof html> {
  const curl = token ? 'curl -H "Authorization: Bearer $TOKEN"' : "curl";
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>gridwave API</title>
<style>
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
  main { max-width: 48rem; margin: 2rem auto; padding: 0 1rem }
  h2 { font: 600 1.05rem ui-monospace, monospace; margin: 2rem 0 0 }
  pre { padding: .75rem; border-radius: 6px; background: #8882; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
<main>
<h1>gridwave API</h1>
<p>Post JSON to get the whole result, or a judge's input to get the judge's answer.
<a href="openapi.json">openapi.json</a> lists every field.
A grid may have ${limits.cells} cells, and a graph ${limits.vertices} vertices and ${limits.edges} edges.</p>
<pre>${curl} --data-binary @input.txt ${origin}/v1/min-range</pre>
${SOLVER_NAMES.map(
  (name) => html`<h2>POST /v1/${name}</h2>
<p>${solvers[name].summary}.</p>
<pre>${curl} -d '${JSON.stringify(endpoints[name].example)}' ${origin}/v1/${name}</pre>`,
)}
</main>`;
}
