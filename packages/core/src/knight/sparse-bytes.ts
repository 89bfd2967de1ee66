const PAGE_BITS = 6;
const PAGE_SIZE = 64;

/** A byte array of any length, 0 at first, that holds only the pages written to. */
export class SparseBytes {
  private readonly pageStarts = new Map<number, number>();
  private bytes = new Uint8Array(PAGE_SIZE);

  get(index: number): number {
    const start = this.pageStarts.get(index >> PAGE_BITS);
    return start === undefined ? 0 : this.bytes[start + (index % PAGE_SIZE)];
  }

  set(index: number, value: number): void {
    const start = this.pageStarts.get(index >> PAGE_BITS) ?? this.addPage(index >> PAGE_BITS);
    this.bytes[start + (index % PAGE_SIZE)] = value;
  }

  private addPage(page: number): number {
    const start = this.pageStarts.size * PAGE_SIZE;
    if (start === this.bytes.length) {
      const bytes = new Uint8Array(start * 4);
      bytes.set(this.bytes);
      this.bytes = bytes;
    }
    this.pageStarts.set(page, start);
    return start;
  }
}
