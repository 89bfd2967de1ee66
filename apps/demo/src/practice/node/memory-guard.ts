// A worker can neither measure nor limit its heap, and a browser ends the whole process when that
// runs out. So the two calls by which programs hoard memory are watched.

const SLOT_BYTES = 8;
const OBJECT_BYTES = 32;
/** How much a run may fill in new arrays, whether it keeps them or not. */
const MOST_FILLED_BYTES = 2 ** 31;
const LARGE_ARRAY = 1024;

interface MemoryLimit {
  readonly bytes: number;
  /** One array is found to hold more than the limit. */
  onExceeded(): never;
  /** So much was made that the heap may run out. */
  onDoubt(): never;
}

/** What Node would spend on a value's own slots. Numbers and strings count as nothing. */
function ownBytes(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  if (Array.isArray(value)) return OBJECT_BYTES + (value.length + 2) * SLOT_BYTES;
  return OBJECT_BYTES + (ArrayBuffer.isView(value) ? value.byteLength : 0);
}

/** A value's size, taking its last item as typical. Quick, and wrong if items are shared. */
function guessBytes(value: unknown, depth = 3): number {
  if (depth === 0 || !Array.isArray(value)) return ownBytes(value);
  return ownBytes(value) + value.length * guessBytes(value[value.length - 1], depth - 1);
}

/** Whether an array and the arrays within it, each counted once, take more than so many bytes. */
function holdsMore(array: readonly unknown[], bytes: number): boolean {
  const seen = new Set<unknown>([array]);
  let sum = 0;
  for (const value of seen) {
    if (!Array.isArray(value)) continue;
    for (const item of value) {
      if (typeof item !== "object" || seen.has(item)) continue;
      sum += SLOT_BYTES + ownBytes(item);
      if (sum > bytes) return true;
      seen.add(item);
    }
  }
  return sum + ownBytes(array) > bytes;
}

/** Watches `push` and `fill` from now on. Returns how to give a run its limit. */
export function guardMemory(): (limit: MemoryLimit) => void {
  const { push, fill } = Array.prototype;
  let limit: MemoryLimit;
  let suspectBytes = Infinity;
  let filledBytes = 0;
  let filled = new WeakSet<object>();

  function inspect(array: unknown[]): void {
    const guess = guessBytes(array);
    if (guess <= suspectBytes) return;
    if (holdsMore(array, limit.bytes)) limit.onExceeded();
    suspectBytes = guess * 1.5;
  }

  Object.assign(Array.prototype, {
    push(this: unknown[], ...items: unknown[]): number {
      const length = push.apply(this, items);
      if (length % 16 === 0) inspect(this);
      return length;
    },
    fill(this: unknown[], value: unknown, start?: number, end?: number): unknown[] {
      if (this.length >= LARGE_ARRAY && !filled.has(this)) {
        filled.add(this);
        filledBytes += this.length * SLOT_BYTES;
        if (this.length * SLOT_BYTES > limit.bytes) limit.onExceeded();
        if (filledBytes > MOST_FILLED_BYTES) limit.onDoubt();
      }
      return fill.call(this, value, start, end);
    },
  });
  return (next) => {
    [limit, suspectBytes, filledBytes, filled] = [next, next.bytes, 0, new WeakSet()];
  };
}
