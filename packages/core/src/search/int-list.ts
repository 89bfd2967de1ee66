/** A growing list of 32-bit integers. A plain array aborts Node when it gets huge. */
export class IntList {
  items: Int32Array;
  length = 0;

  constructor(capacity = 16) {
    this.items = new Int32Array(capacity);
  }

  push(item: number): void {
    if (this.length === this.items.length) this.grow(1);
    this.items[this.length++] = item;
  }

  /** `items`, with room to write `count` more past `length`. */
  withRoom(count: number): Int32Array {
    if (this.length + count > this.items.length) this.grow(count);
    return this.items;
  }

  pop(): number {
    return this.items[--this.length];
  }

  /** A copy of just the items. */
  toArray(): Int32Array {
    return this.items.slice(0, this.length);
  }

  private grow(count: number): void {
    const items = new Int32Array(Math.max(1024, this.items.length * 2, this.length + count));
    items.set(this.items);
    this.items = items;
  }
}
