import type { Replay } from "./replay";

/** A replay at one step. The queue is the places from `head` up to `tail`. */
export interface Frame {
  readonly replay: Replay;
  readonly head: number;
  readonly tail: number;
  /** How many of those in the queue this step added. */
  readonly added: number;
  readonly isLast: boolean;
}

export function frameAt(replay: Replay, step: number): Frame {
  const head = Math.min(step, replay.steps);
  const tail = countBelow(replay.parents, head);
  const added = tail - countBelow(replay.parents, head - 1);
  return { replay, head, tail, added, isLast: head === replay.steps };
}

/** How many items of an ascending list are below `bound`. */
export function countBelow(list: ArrayLike<number>, bound: number): number {
  let [least, most] = [0, list.length];
  while (least < most) {
    const middle = (least + most) >> 1;
    if (list[middle] < bound) least = middle + 1;
    else most = middle;
  }
  return least;
}

export function depthAt({ layers }: Replay, place: number): number {
  return countBelow(layers, place + 1);
}

/** The cells from the start to the state that has just left the queue, whatever its layer. */
export function wayOf({ replay, head }: Frame, cells: number): Int32Array {
  const way = new Int32Array(head > 0 ? depthAt(replay, head - 1) + 1 : 0);
  for (let at = way.length - 1, place = head - 1; at >= 0; at--, place = replay.parents[place]) {
    way[at] = replay.order[place] % cells;
  }
  return way;
}
