import type { Band } from "../grid/band";

/** What one test of a window learned. The bounds are values of cells, so they are exact. */
export type Finding =
  /** Some route keeps to `route`, which lies inside the window tested. */
  | { joined: true; route: Band }
  /** Every route meets a value of at most `below` or at least `above`. Either may be infinite. */
  | { joined: false; below: number; above: number };

/** Tests whether the cells inside a window, which holds both ends, join those ends. */
export type Probe = (window: Band) => Finding;
