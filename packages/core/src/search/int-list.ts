/** A growing list of 32-bit integers. A plain array aborts Node when it gets huge. */
export class IntList {
  items: Int32Array;
  length = 0;

  constructor(capacity = 16) {
    this.items = new Int32Array(capacity);
  }

  push(item: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = item;
  }

  /** `items`, with room to write up to 8 more past `length`. */
  withRoom(): Int32Array {
    if (this.length + 8 > this.items.length) this.grow();
    return this.items;
  }

  pop(): number {
    return this.items[--this.length];
  }

  private grow(): void {
    const items = new Int32Array(Math.max(1024, this.length * 2));
    items.set(this.items);
    this.items = items;
  }
}
