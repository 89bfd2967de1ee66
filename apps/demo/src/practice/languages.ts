import type { Runnable } from "./run/protocol";

/** The compiled languages are one choice, since the page does the same for them all. */
export const CHOICES = ["python", "javascript", "compiled"] as const;
export type Choice = (typeof CHOICES)[number];

/** A language, and where the page takes it: in an editor, or as a file for the CLI. */
type Guess = { readonly name: string; readonly sign: RegExp } & (
  | { readonly editor: Runnable }
  | { readonly file: string }
);

/** Each sign is one that no other language here has. C++ comes before C, whose sign it shares. */
const GUESSES: readonly Guess[] = [
  {
    name: "C++",
    file: "main.cpp",
    sign: /^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits\/.*)>|using namespace \w+;)/m,
  },
  {
    name: "C",
    file: "main.c",
    sign: /^[ \t]*(#[ \t]*include[ \t]*[<"][\w/]+\.h[>"]|int main ?\()/m,
  },
  { name: "Java", file: "Main.java", sign: /^[ \t]*(import java\.|public static void main\b)/m },
  {
    name: "Python",
    editor: "python",
    sign: /^[ \t]*(def \w+\(.*\):|import sys$|from \w+ import )|map\(int,|\bin range\(/m,
  },
  { name: "JavaScript", editor: "javascript", sign: /\brequire\(["']|\bconsole\.log\(/ },
];

/** The language that a program seems to be in, if it shows no sign of its editor's. */
export function otherLanguage(source: string, editor: Runnable): Guess | undefined {
  const guesses = GUESSES.filter(({ sign }) => sign.test(source));
  const [first] = guesses;
  // A compiled program may have been pasted below the starter.
  if (first && "file" in first) return first;
  return guesses.some((guess) => "editor" in guess && guess.editor === editor) ? undefined : first;
}
