export interface LabelledProgram {
  readonly exercise: string;
  readonly name: string;
  readonly path: string;
  readonly source: string;
  /** Hint ids. None for a right program. */
  readonly faults: readonly string[];
}

export const programs: readonly LabelledProgram[];
