import { HEADINGS } from "@gridwave/judge";
import type { JSX } from "preact";
import { say, words } from "../words/words";

const MAX_LINES = 300;
const MAX_LINE_LENGTH = 500;

interface TextBlockProps {
  title: string;
  text: string;
  /** Lines that were cut from the text already. */
  more?: number;
  mostLines?: number;
  kind?: string;
}

/** An input or an output, as text and cut to what a page can lay out at once. */
export function TextBlock(props: TextBlockProps): JSX.Element {
  const { title, text, more = 0, mostLines = MAX_LINES, kind = "" } = props;
  const whole = text.trimEnd();
  const lines = whole.split("\n", mostLines);
  const shown = lines.map((line) =>
    line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line,
  );
  let left = more + 1 - lines.length;
  for (let at = whole.indexOf("\n"); at >= 0; at = whole.indexOf("\n", at + 1)) left++;
  return (
    <figure class={`text-block ${kind}`}>
      <figcaption>{title}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre tabIndex={0}>{whole ? shown.join("\n") : <i>{say(HEADINGS.nothing)}</i>}</pre>
      {left > 0 && <p class="aside">{words.value.moreLines(left)}</p>}
    </figure>
  );
}
