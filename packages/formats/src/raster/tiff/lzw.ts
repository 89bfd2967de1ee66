const [CLEAR, END, FIRST_FREE, CODES] = [256, 257, 258, 4096];

/**
 * Decodes TIFF's LZW until `out` is full, and returns the bytes written. The library's decoder has
 * no such bound. A code's string is a span of the output, so no string is stored.
 */
export function decodeLzw(input: Uint8Array, out: Uint8Array): number {
  const starts = new Int32Array(CODES + 1);
  let [next, width, bits, held, length] = [FIRST_FREE, 9, 0, 0, 0];
  for (let at = 0; length < out.length; ) {
    for (; held < width; held += 8) {
      if (at === input.length) return length;
      bits = (bits << 8) | input[at++];
    }
    held -= width;
    const code = (bits >>> held) & ((1 << width) - 1);
    if (code === END) break;
    if (code === CLEAR) {
      next = FIRST_FREE;
      width = 9;
      continue;
    }
    if (code >= next) throw new Error("its compressed data is invalid");
    // Each string is what one code gave, and the first byte of what the next one gave.
    if (next <= CODES) starts[next++] = length;
    if (next === 1 << width && width < 12) width++;
    if (code < CLEAR) out[length++] = code;
    else for (let from = starts[code]; from <= starts[code + 1]; ) out[length++] = out[from++];
  }
  return Math.min(length, out.length);
}

/** Decodes PackBits until `out` is full, and returns the bytes written. */
export function decodePackBits(input: Uint8Array, out: Uint8Array): number {
  let length = 0;
  for (let at = 0; at < input.length && length < out.length; ) {
    const header = input[at++];
    if (header < 128) {
      for (const end = Math.min(at + header + 1, input.length); at < end; )
        out[length++] = input[at++];
    } else if (header > 128) {
      out.fill(input[at++], length, length + 257 - header);
      length += 257 - header;
    }
  }
  return Math.min(length, out.length);
}
