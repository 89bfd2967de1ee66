/** The indices from `start` up to, but not including, `end`. */
export type Span = readonly [start: number, end: number];

/** A size that other parts of an input are measured against. */
export type Axis = "levels" | "rows" | "cols" | "vertexCount";

/** What to take out of each axis, or of any other size that a part declares. */
export type Cut = Partial<Record<string, Span>>;

export const NOTHING: Span = [0, 0];

export const lengthOf = ([start, end]: Span = NOTHING): number => end - start;

export const isWithin = (index: number, [start, end]: Span = NOTHING): boolean =>
  index >= start && index < end;

/** Spans to try without: halves, then quarters, and so on down to single items. */
export function* spans(length: number): Generator<Span> {
  for (let size = Math.ceil(length / 2); size > 0; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let end = length; end > 0; end -= size) yield [Math.max(0, end - size), end];
  }
}

/** @param from The index from which the span is counted. */
export const without = <Item>(items: readonly Item[], [start, end]: Span, from = 0): Item[] =>
  items.toSpliced(from + start, end - start);

/** The list with each of its `spans` taken out in turn. */
export function* shorter<Item>(items: readonly Item[]): Generator<Item[]> {
  for (const span of spans(items.length)) yield without(items, span);
}

/** Where an index ends up once a span is cut out. One inside the span moves to just after it. */
export function afterCut(index: number, [start, end]: Span = NOTHING): number {
  return index < start ? index : Math.max(start, index - (end - start));
}

/** Where an index was before a span was cut out. */
export function beforeCut(index: number, [start, end]: Span = NOTHING): number {
  return index < start ? index : index + end - start;
}
