import type { Layout } from "@gridwave/judge";
import type { Runnable } from "./run/protocol";

type Grid = Extract<Layout, { kind: "grid" }>;

/** How a language writes each step of reading. */
interface Syntax {
  readonly preamble: readonly string[];
  readonly comment: string;
  readonly indent: string;
  readonly rows: Record<Grid["cells"], string>;
  numbers(names: readonly string[]): string;
  declare(name: string, value: string): string;
  list(count: string, item: string): string;
  append(list: string, item: string): string;
  readonly skipLine: string;
  /** A loop around a body that is already indented. Without a count it is endless. */
  loop(body: readonly string[], count?: string): string[];
  breakIfZero(name: string): string[];
}

const SYNTAX: Record<Runnable, Syntax> = {
  python: {
    preamble: ["import sys", "", "input = sys.stdin.readline", ""],
    comment: "#",
    indent: "    ",
    rows: {
      spaced: "list(map(int, input().split()))",
      digits: "list(map(int, input().strip()))",
      letters: "list(input().strip())",
    },
    numbers: (names) =>
      `${names.join(", ")} = ${names.length > 1 ? "map(int, input().split())" : "int(input())"}`,
    declare: (name, value) => `${name} = ${value}`,
    list: (count, item) => `[${item} for _ in range(${count})]`,
    append: (list, item) => `${list}.append(${item})`,
    skipLine: "input()",
    loop: (body, count) => [count ? `for _ in range(${count}):` : "while True:", ...body],
    breakIfZero: (name) => [`if ${name} == 0:`, "    break"],
  },
  javascript: {
    preamble: [
      'const lines = require("fs").readFileSync(0, "utf8").split("\\n");',
      "let lineAt = 0;",
      "const readLine = () => lines[lineAt++].trim();",
      'const readNumbers = () => readLine().split(" ").map(Number);',
      "",
    ],
    comment: "//",
    indent: "  ",
    rows: {
      spaced: "readNumbers()",
      digits: "[...readLine()].map(Number)",
      letters: "[...readLine()]",
    },
    numbers: (names) => `const [${names.join(", ")}] = readNumbers();`,
    declare: (name, value) => `const ${name} = ${value};`,
    list: (count, item) => `Array.from({ length: ${count} }, () => ${item})`,
    append: (list, item) => `${list}.push(${item});`,
    skipLine: "readLine();",
    loop: (body, count) => [
      count ? `for (let left = ${count}; left > 0; left--) {` : "while (true) {",
      ...body,
      "}",
    ],
    breakIfZero: (name) => [`if (${name} === 0) break;`],
  },
};

/** A program that reads an exercise's input into variables named as in its statement, and no more. */
export function starterOf(layout: readonly Layout[], language: Runnable, prompt: string): string {
  const syntax = SYNTAX[language];
  const indented = (lines: string[]): string[] => lines.map((line) => line && syntax.indent + line);

  function grid({ name, levels, rows, cells, blankAfterLevel }: Grid): string[] {
    const level = syntax.list(rows, syntax.rows[cells]);
    if (!levels) return [syntax.declare(name, level)];
    const body = [syntax.append(name, level), ...(blankAfterLevel ? [syntax.skipLine] : [])];
    return [syntax.declare(name, "[]"), ...syntax.loop(indented(body), levels)];
  }

  function read(part: Layout): string[] {
    if (part.kind === "numbers") return [syntax.numbers(part.names)];
    if (part.kind === "grid") return grid(part);
    if (part.kind === "list") {
      const list = syntax.declare(part.name, syntax.list(part.count, syntax.rows.spaced));
      return [`${syntax.comment} [${part.names.join(", ")}]`, list];
    }
    const body = readAll(part.each);
    if ("count" in part)
      return [syntax.numbers([part.count]), ...syntax.loop(indented(body), part.count)];
    const [sizes] = part.each;
    if (sizes.kind === "numbers") body.splice(1, 0, ...syntax.breakIfZero(sizes.names[0]));
    return syntax.loop(indented(body));
  }

  function readAll(parts: readonly Layout[]): string[] {
    const isInnermost = parts.every(({ kind }) => kind !== "cases");
    return [...parts.flatMap(read), ...(isInnermost ? ["", `${syntax.comment} ${prompt}`] : [])];
  }

  return `${[...syntax.preamble, ...readAll(layout)].join("\n")}\n`;
}
