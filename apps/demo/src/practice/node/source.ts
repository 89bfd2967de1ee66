import { type AnyNode, type Options, parse, type Token, tokTypes } from "acorn";

const FILE = "main.js";

/** What a module is given. An ES module sees only `$mport`, which stands for `import`. */
const COMMON_JS =
  "function ({ exports, require, module, __filename, __dirname, $mport }) { return function () {";
const ES_MODULE = 'function ({ $mport }) { return async function () { "use strict";';

type Edit = readonly [start: number, end: number, text: string];

/** From a module's variables to its body. */
export type Program = (variables: object) => () => unknown;

// Kept from before the global scope is cleared.
const importScripts: (url: string) => void = Reflect.get(globalThis, "importScripts").bind(
  globalThis,
);

/** The name that the latest program's frames have in a stack trace. */
let scriptUrl = FILE;

/**
 * Loads a program as a script, since WebKit gives no line for an error in evaluated code.
 *
 * @throws acorn's `SyntaxError`.
 */
export function load(source: string): Program {
  const script = new Blob([`globalThis.$program = ${wrap(source)}`], { type: "text/javascript" });
  scriptUrl = URL.createObjectURL(script);
  importScripts(scriptUrl);
  URL.revokeObjectURL(scriptUrl);
  return Reflect.get(globalThis, "$program");
}

/**
 * A program as a function's text, with each line where it was. As in Node, what is not valid
 * CommonJS is read as an ES module. If it is neither, the reading that got further has the error.
 */
function wrap(source: string): string {
  const code = source.replace(/^#!/, "//");
  const enclose = (head: string, sourceType: Options["sourceType"]): string =>
    `(${head}${rewrite(code, sourceType)}\n}})`;
  try {
    return enclose(COMMON_JS, "commonjs");
  } catch (asCommonJs) {
    try {
      return enclose(ES_MODULE, "module");
    } catch (asModule) {
      throw Object(asModule).pos > Object(asCommonJs).pos ? asModule : asCommonJs;
    }
  }
}

function rewrite(code: string, sourceType: Options["sourceType"]): string {
  const tokens: Token[] = [];
  const { body } = parse(code, { ecmaVersion: "latest", sourceType, onToken: tokens });
  const blank = (start: number, end: number): Edit => [
    start,
    end,
    `;${code.slice(start + 1, end).replace(/./g, " ")}`,
  ];
  const edits = tokens
    .filter(({ type }, at) => type === tokTypes._import && isExpression(tokens, at))
    .map(({ start, end }): Edit => [start, end, "$mport"]);
  for (const node of body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    const kept = node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration";
    edits.push(blank(node.start, (kept && node.declaration?.start) || node.end));
  }
  const edited = edits
    .sort(([a], [b]) => b - a)
    .reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), code);
  return body.flatMap(bindings).join("") + edited;
}

/** Whether this `import` begins `import(…)` or `import.meta`. */
function isExpression(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1].type;
  return (
    tokens[at - 1]?.type !== tokTypes.dot && (next === tokTypes.parenL || next === tokTypes.dot)
  );
}

function bindings(node: AnyNode): string[] {
  if (node.type !== "ImportDeclaration") return [];
  return node.specifiers.map((specifier) => {
    const name = specifier.type === "ImportSpecifier" && specifier.imported;
    const member = name ? `[${name.type === "Literal" ? name.raw : `"${name.name}"`}]` : "";
    return `const ${specifier.local.name} = $mport.require(${node.source.raw})${member};`;
  });
}

/** An error as Node prints it: the line at fault, the message, and the program's own frames. */
export function describe(error: unknown, source: string): string {
  if (!(error instanceof Error)) return `Uncaught ${String(error)}\n`;
  const stack = error.stack?.replaceAll(scriptUrl, FILE) ?? "";
  const frames = [...stack.matchAll(/(?:([\w$.]+)(?: \(|@))?main\.js:(\d+)/g)];
  const line: number | undefined = Object(error).loc?.line ?? (frames[0] && Number(frames[0][2]));
  return [
    ...(line ? [`${FILE}:${line}`, source.split("\n")[line - 1]?.slice(0, 200), ""] : []),
    `${error.name}: ${error.message}`,
    ...frames
      .slice(0, 8)
      .map(([, name, at]) =>
        name && !name.includes("$program")
          ? `    at ${name} (${FILE}:${at})`
          : `    at ${FILE}:${at}`,
      ),
    "",
  ].join("\n");
}
