/** Whether its time is up. */
export type Deadline = () => boolean;

export function deadline(milliseconds: number): Deadline {
  const end = Date.now() + milliseconds;
  return () => Date.now() >= end;
}

/**
 * Maps items in order, several at once, up to the first result of which `isEnough` says so. Those
 * after it that are under way are aborted.
 */
export async function inParallel<Item, Result>(
  items: Iterable<Item>,
  concurrency: number,
  map: (item: Item, needless: AbortSignal) => Promise<Result>,
  isEnough: (result: Result) => boolean = () => false,
): Promise<Result[]> {
  const queue = items[Symbol.iterator]();
  const results: Result[] = [];
  const taken: AbortController[] = [];
  let end = Infinity;
  const stopAt = (at: number): void => {
    end = Math.min(end, at);
    for (const later of taken.slice(end)) later.abort();
  };
  const work = async (): Promise<void> => {
    while (end === Infinity) {
      const next = queue.next();
      if (next.done) return;
      const at = taken.push(new AbortController()) - 1;
      try {
        results[at] = await map(next.value, taken[at].signal);
        if (isEnough(results[at])) stopAt(at + 1);
      } catch (error) {
        if (at >= end) return;
        stopAt(0);
        throw error;
      }
    }
  };
  await Promise.all(Array.from({ length: concurrency }, work));
  return results.slice(0, end);
}
