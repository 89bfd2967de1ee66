/** What the brush can paint, and the value of each. A cell's value is its cost. */
export const GROUNDS = { wall: -1, open: 1, grass: 2, mud: 5, water: 9 };

export type GroundKind = keyof typeof GROUNDS;
