const SLICE = 4096;

/** `JSON.stringify` in pieces, for a result of any length. Typed arrays become plain ones. */
export function* jsonChunks(value: unknown): Generator<string> {
  if (Array.isArray(value) || value instanceof Int32Array) {
    yield "[";
    for (let at = 0; at < value.length; at += SLICE) {
      yield (at ? "," : "") + JSON.stringify([...value.slice(at, at + SLICE)]).slice(1, -1);
    }
    yield "]";
  } else if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    yield "{";
    for (const [at, [name, field]] of fields.entries()) {
      yield `${at ? "," : ""}${JSON.stringify(name)}:`;
      yield* jsonChunks(field);
    }
    yield "}";
  } else {
    yield JSON.stringify(value);
  }
}

/** Joins the lines `0` to `count` − 1 a few thousand at a time, for output of any length. */
export function* lineChunks(
  count: number,
  lineAt: (index: number) => string | number,
): Generator<string> {
  for (let at = 0; at < count; ) {
    let chunk = "";
    while (at < count && chunk.length < 65_536) chunk += `${lineAt(at++)}\n`;
    yield chunk;
  }
}
