import { discard, nextLength, widen } from "../memory";

/** Buckets in the ring. */
const RING = 4096;
/** Buckets across one typical step, so the ring looks 16 steps ahead. */
const BUCKETS_A_STEP = 256;
/** Up to this many entries, a heap alone is quicker than walking the ring. */
const FEW = 24;

/**
 * A priority queue, exact for any keys and about O(1) an operation for those of a search. Entries
 * wait unsorted in a ring of buckets, and a heap sorts one bucket at a time. The heap also takes
 * whatever the ring cannot place, so a poor `typicalStep` costs O(log n) and never the order.
 *
 * An entry is known by its ticket, a small number from 1 that is used again after `take`.
 */
export class CostQueue {
  /** The order of the entries: by key, and among equal keys by tie. */
  keys = new Float64Array(128);
  ties = new Float64Array(128);
  /** The next ticket in the same bucket, or among the free ones; 0 at the end. */
  private after = new Int32Array(128);
  /** In the heap, an entry's place. In a bucket, the complement of the ticket before it. */
  private places = new Int32Array(128);
  private heap = new Int32Array(128);
  private ring = new Int32Array(0);
  private scale = 1;
  private inHeap = 0;
  private inRing = 0;
  /** The key at which bucket 0 begins. */
  private origin = 0;
  /** The first bucket that has not been emptied into the heap. */
  private bucket = 0;
  private lastKey = 0;
  private issued = 0;
  private free = 0;

  /** @param most The most entries that can wait at once. */
  constructor(private readonly most: number) {}

  add(key: number, tie: number): number {
    let ticket = this.free;
    if (ticket === 0) {
      ticket = ++this.issued;
      if (ticket === this.keys.length) this.grow();
    } else this.free = this.after[ticket];
    this.keys[ticket] = key;
    this.ties[ticket] = tie;
    this.place(ticket);
    return ticket;
  }

  /** Moves an entry forward. */
  lower(ticket: number, key: number, tie: number): void {
    const place = this.places[ticket];
    if (place < 0) this.unlink(ticket);
    this.keys[ticket] = key;
    this.ties[ticket] = tie;
    if (place < 0) this.place(ticket);
    else this.siftUp(ticket, place);
  }

  /** Removes the first entry and returns its ticket, or 0 if there is none. */
  take(): number {
    if (this.inRing > 0) this.refill();
    if (this.inHeap === 0) return 0;
    const ticket = this.heap[0];
    if (--this.inHeap > 0) this.siftDown(this.heap[this.inHeap]);
    this.after[ticket] = this.free;
    this.free = ticket;
    this.lastKey = this.keys[ticket];
    return ticket;
  }

  /** @param typicalStep How far a key will usually lie beyond the one last taken. */
  clear(typicalStep: number): void {
    if (this.inRing > 0) {
      for (let ticket = 1; ticket <= this.issued; ticket++) this.ring[this.slotOf(ticket)] = 0;
    }
    this.inHeap = this.inRing = this.lastKey = this.issued = this.free = 0;
    this.scale = BUCKETS_A_STEP / typicalStep;
  }

  discard(): void {
    discard(this.keys, this.ties, this.after, this.places, this.heap);
  }

  /** An entry's bucket is the whole part of this. */
  private bucketOf(ticket: number): number {
    return (this.keys[ticket] - this.origin) * this.scale;
  }

  private slotOf(ticket: number): number {
    return this.bucketOf(ticket) & (RING - 1);
  }

  private place(ticket: number): void {
    if (this.inRing > 0 || this.inHeap >= FEW) {
      if (this.inRing === 0) this.startRing();
      const bucket = this.bucketOf(ticket);
      if (bucket >= this.bucket && bucket < this.bucket + RING) {
        this.link(ticket, bucket & (RING - 1));
        return;
      }
    }
    this.siftUp(ticket, this.inHeap++);
  }

  /** Turns the empty ring to the key last taken. */
  private startRing(): void {
    if (this.ring.length === 0) this.ring = new Int32Array(RING);
    this.origin = this.lastKey;
    this.bucket = 1;
  }

  private link(ticket: number, slot: number): void {
    const first = this.ring[slot];
    this.after[ticket] = first;
    this.places[first] = ~ticket;
    this.places[ticket] = ~0;
    this.ring[slot] = ticket;
    this.inRing++;
  }

  private unlink(ticket: number): void {
    const before = ~this.places[ticket];
    const next = this.after[ticket];
    if (before === 0) this.ring[this.slotOf(ticket)] = next;
    else this.after[before] = next;
    this.places[next] = ~before;
    this.inRing--;
  }

  /** Empties the next bucket into the heap, unless the heap has an entry that comes before it. */
  private refill(): void {
    const { ring, after } = this;
    const due = this.inHeap > 0 ? this.bucketOf(this.heap[0]) : Infinity;
    for (let bucket = this.bucket; bucket <= due; bucket++) {
      const first = ring[bucket & (RING - 1)];
      this.bucket = bucket + 1;
      if (first === 0) continue;
      ring[bucket & (RING - 1)] = 0;
      for (let ticket = first; ticket !== 0; ticket = after[ticket]) {
        this.inRing--;
        this.siftUp(ticket, this.inHeap++);
      }
      return;
    }
  }

  private precedes(a: number, b: number): boolean {
    const { keys } = this;
    return keys[a] < keys[b] || (keys[a] === keys[b] && this.ties[a] < this.ties[b]);
  }

  private siftUp(ticket: number, from: number): void {
    const { heap, places } = this;
    let place = from;
    while (place > 0) {
      const parent = heap[(place - 1) >> 1];
      if (!this.precedes(ticket, parent)) break;
      heap[place] = parent;
      places[parent] = place;
      place = (place - 1) >> 1;
    }
    heap[place] = ticket;
    places[ticket] = place;
  }

  private siftDown(ticket: number): void {
    const { heap, places, inHeap } = this;
    let place = 0;
    for (let child = 1; child < inHeap; child = 2 * place + 1) {
      if (child + 1 < inHeap && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], ticket)) break;
      heap[place] = heap[child];
      places[heap[child]] = place;
      place = child;
    }
    heap[place] = ticket;
    places[ticket] = place;
  }

  private grow(): void {
    const length = Math.min(nextLength(this.keys.length), this.most + 1);
    this.keys = widen(this.keys, length);
    this.ties = widen(this.ties, length);
    this.after = widen(this.after, length);
    this.places = widen(this.places, length);
    this.heap = widen(this.heap, length);
  }
}
