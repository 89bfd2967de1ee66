import type { Band } from "../grid/band";

/** What one test of a band learned. The bounds are values of cells, so they are exact. */
export type Finding =
  /** Some route keeps to `route`, which lies inside the band tested. */
  | { joined: true; route: Band }
  /** Every route meets a value of at most `below` or at least `above`. Either may be infinite. */
  | { joined: false; below: number; above: number };

/**
 * Tests whether the cells inside a band, which holds both ends, join those ends. It gives up, with
 * nothing learned, once it has visited about `allowance` cells.
 */
export type Probe = (band: Band, allowance: number) => Finding | undefined;
