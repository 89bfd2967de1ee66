import { styleText } from "node:util";
import type { Role, Screen } from "@gridwave/formats/paint";
import { EXIT } from "../exit-codes";

/** Shows control characters as text, so that nothing a user gave can command the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (control) => {
    const code = control.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code.padStart(4, "0")}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** Writes one line of a message to standard error. */
export function tell(message: string): void {
  process.stderr.write(`gridwave: ${printable(message)}\n`);
}

/** Writes output of any length at the reader's pace. If the reader leaves, so does the process. */
export async function send(
  pieces: Iterable<string>,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  if (!stream.listeners("error").includes(leave)) stream.on("error", leave);
  for (const piece of pieces) {
    if (!stream.write(piece)) await new Promise((resolve) => stream.once("drain", resolve));
  }
}

function leave(error: NodeJS.ErrnoException): never {
  if (error.code === "EPIPE") process.exit();
  tell(`cannot write the output: ${error.message}`);
  process.exit(EXIT.badInput);
}

export function* withNewlines(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}

const STYLES: Record<Role, Parameters<typeof styleText>[0] | undefined> = {
  route: ["bold", "cyan"],
  alert: ["bold", "yellow"],
  faint: "dim",
  plain: undefined,
};

/** Lines kept free for the answer, the legend and the prompt. */
const MARGIN = 9;

export function screenOf(stream: NodeJS.WriteStream): Screen {
  const hasColour = stream.isTTY && stream.hasColors();
  return {
    width: Math.max(20, stream.columns || Number(process.env.COLUMNS) || 80),
    height: Math.max(15, (stream.rows || Number(process.env.LINES) || 49) - MARGIN),
    style: (role, text) => (hasColour && STYLES[role] ? styleText(STYLES[role], text) : text),
  };
}
