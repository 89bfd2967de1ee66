/// <reference lib="es2024.arraybuffer" />
// A collector lets tens of megabytes of dead arrays lie, and a Worker has 128 in all. So a host may
// ration the searches' large tables. Where none does, these are plain arrays and nothing is counted.

type Table = Uint8Array | Int32Array | Float64Array;

interface Ration {
  readonly tables: Set<Table>;
  readonly refusal: () => Error;
  readonly bytes: number;
  bytesLeft: number;
}

/** Past this length a rationed table grows in place, since an allocator keeps what is freed to it. */
const LONG = 2 ** 16;

let ration: Ration | undefined;

/** Runs work whose tables may take `bytes` at once, and frees them after it. It must keep none. */
export function withinMemory<Result>(
  bytes: number,
  refusal: () => Error,
  work: () => Result,
): Result {
  const tables = new Set<Table>();
  ration = { tables, refusal, bytes, bytesLeft: bytes };
  try {
    return work();
  } finally {
    discard(...tables);
    ration = undefined;
  }
}

export function isRationed(): boolean {
  return ration !== undefined;
}

export function table<Kind extends Table>(
  kind: new (length: number) => Kind,
  length: number,
): Kind {
  return counted(new kind(length));
}

function counted<Kind extends Table>(made: Kind, bytes = made.byteLength): Kind {
  if (ration === undefined) return made;
  ration.tables.add(made);
  ration.bytesLeft -= bytes;
  if (ration.bytesLeft < 0) throw ration.refusal();
  return made;
}

/** Says that some tables will not be used again. */
export function discard(...tables: (Table | undefined)[]): void {
  for (const dead of tables) {
    if (!dead || !ration?.tables.delete(dead)) continue;
    ration.bytesLeft += dead.byteLength;
    free(dead);
  }
}

/** Gives an array's whole buffer back at once, on runtimes that can. */
export function free({ buffer }: ArrayBufferView): void {
  (buffer as ArrayBuffer).transfer?.(0);
}

/** The length for a table that is full. Long strides leave less garbage, and short ones less waste. */
export function nextLength(length: number): number {
  return ration && length >= LONG ? length + (length >> 2) : 8 * length;
}

/** A full table made longer. The one given is not to be used again. */
export function widen<Kind extends Table>(full: Kind, length: number): Kind {
  const buffer = full.buffer as ArrayBuffer;
  const bytes = length * full.BYTES_PER_ELEMENT;
  if (buffer.resizable) {
    counted(full, bytes - full.byteLength);
    buffer.resize(bytes);
    return full;
  }
  const room = ration && length >= LONG ? { maxByteLength: bytes + ration.bytes } : undefined;
  const kind = full.constructor as new (buffer: ArrayBuffer) => Kind;
  const longer = counted(new kind(new ArrayBuffer(bytes, room)));
  longer.set(full);
  discard(full);
  return longer;
}
