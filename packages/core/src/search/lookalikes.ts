import { GridwaveError } from "../error";

/** A missing key shows within the first few layers, so only this many states are compared. */
const SAMPLE = 1024;

/**
 * Throws if a search with no `key` has taken two copies of one state for two states. Objects that
 * only look alike, such as the nodes of a graph, pass: `neighbors` hands back the same ones again.
 */
export function checkNoCopies<State>(
  states: readonly State[],
  parents: Int32Array,
  neighbors: (state: State) => Iterable<State>,
  firstNew: number,
): void {
  if (firstNew >= SAMPLE) return;
  const contents = new Set<string>();
  for (let at = 0; at < Math.min(states.length, SAMPLE); at++) {
    if (typeof states[at] !== "object") return;
    const content = contentOf(states[at], 4);
    if (content === undefined) return;
    if (!contents.has(content) || parents[at] < 0) contents.add(content);
    else if (isMadeAnew(states[at], content, neighbors(states[parents[at]]))) {
      throw new GridwaveError(
        "bad-option",
        `key: the state ${content.slice(0, 40)} was met twice as two objects, so the search cannot tell what it has seen; give a key, such as key: (state) => JSON.stringify(state)`,
      );
    } else return;
  }
}

function isMadeAnew<State>(state: State, content: string, again: Iterable<State>): boolean {
  let hasCopy = false;
  let looked = 0;
  for (const other of again) {
    if (other === state || looked++ > SAMPLE) return false;
    hasCopy ||= contentOf(other, 4) === content;
  }
  return hasCopy;
}

/** Spells plain data, and gives nothing for a value that hides its contents or nests deeper. */
function contentOf(value: unknown, depth: number): string | undefined {
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const parts: string[] = [];
  if (depth === 0) return undefined;
  for (const [name, field] of Object.entries(value)) {
    const part = contentOf(field, depth - 1);
    if (part === undefined) return undefined;
    parts.push(isList ? part : `${name}:${part}`);
  }
  if (isList) return `[${parts}]`;
  return parts.length > 0 ? `{${parts}}` : undefined;
}
