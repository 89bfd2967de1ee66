import { structuredPatch } from "diff";
import type { Source } from "../syntax/source";
import type { Node, TextRange } from "../syntax/tree";

/** New text for a node, or for a span of it. A statement that is given none is deleted. */
export interface Replacement extends TextRange {
  readonly node: Node;
  readonly text: string;
}

/** The place before a block's statement of this index, or after its last. */
export interface Slot {
  readonly block: Node;
  readonly index: number;
}

/** A new statement. */
interface Insertion extends Slot {
  readonly text: string;
}

export type Change = Replacement | Insertion;

export interface Edit {
  readonly changes: readonly Change[];
  /** The less, the more often learners need it. */
  readonly cost: number;
}

export const replace = (node: Node, text: string, { from, to }: TextRange = node): Replacement => ({
  node,
  from,
  to,
  text,
});

export const edit = (cost: number, ...changes: Change[]): Edit => ({ cost, changes });

export const offsetOf = ({ block, index }: Slot): number =>
  block.parts[index]?.from ?? block.parts[index - 1].to;

type Splice = TextRange & { readonly text: string };

/** @param start Where the text starts in the source. */
export const spliced = (text: string, splices: readonly Splice[], start = 0): string =>
  splices
    .toSorted((a, b) => b.from - a.from || b.to - a.to)
    .reduce(
      (sofar, { from, to, text: put }) =>
        sofar.slice(0, from - start) + put + sofar.slice(to - start),
      text,
    );

/** A change as a person would type it: a statement takes a line with it, or gets one. */
function spliceOf(source: Source, change: Change): Splice {
  const { text, dialect } = source;
  const endOfLine = (offset: number): number => offset + text.slice(offset).search(/\n|$/);
  if ("node" in change) {
    const { node, from, to } = change;
    if (change.text || from !== node.from || to !== node.to) return change;
    const isAlone = !(source.leadUpTo(from) + text.slice(to, endOfLine(to)))
      .replace(/(?:#|\/\/).*/, "")
      .trim();
    const isNeeded =
      node.parent?.kind !== "block" ||
      (dialect.name === "python" && (!isAlone || node.parent.parts.length === 1));
    if (isNeeded) return { from, to, text: dialect.nothing };
    return isAlone
      ? { from: from - source.leadUpTo(from).length, to: endOfLine(to) + 1, text: "" }
      : change;
  }
  const at = offsetOf(change);
  const indent = source.indentOf(change.block);
  const isLast = change.index === change.block.parts.length;
  if (source.leadUpTo(change.block.parts[isLast ? 0 : change.index].from).trim()) {
    const gap = change.text.endsWith(";") ? " " : "; ";
    return { from: at, to: at, text: isLast ? gap + change.text : change.text + gap };
  }
  const isClosedHere = dialect.name !== "python" && text.slice(at, endOfLine(at)).includes("}");
  const from = !isLast ? at - source.leadUpTo(at).length : isClosedHere ? at : endOfLine(at);
  return {
    from,
    to: from,
    text: isLast ? `\n${indent}${change.text}` : `${indent}${change.text}\n`,
  };
}

/** The source after some changes, the lines that they touch, and their unified diff. */
export function applied(
  source: Source,
  changes: readonly Change[],
): { text: string; lines: number[]; diff: string } {
  const text = spliced(
    source.text,
    changes.map((change) => spliceOf(source, change)),
  );
  const lines = changes.map((change) =>
    source.lineAt("node" in change ? change.from : offsetOf(change)),
  );
  const [before, after] = [source.text, text].map((each) => `${each.trimEnd()}\n`);
  const diff = structuredPatch("", "", before, after, "", "", { context: 1 }).hunks.flatMap(
    (hunk) => [
      `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
      ...hunk.lines,
    ],
  );
  return { text, lines: [...new Set(lines)].sort((a, b) => a - b), diff: `${diff.join("\n")}\n` };
}
