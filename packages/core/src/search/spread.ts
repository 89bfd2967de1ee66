/** The nth of some indices below `size` that spread evenly and fall in step with no pattern. */
export function spread(nth: number, size: number): number {
  return Math.floor(((nth * 0.618034) % 1) * size);
}
