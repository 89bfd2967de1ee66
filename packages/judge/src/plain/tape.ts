// The plain searches tell a tape what they do, while one is running, so that they can be watched.
import type { Glyph } from "@gridwave/formats/paint";
import type { Wording } from "../wording";

/** A state as it joins the queue. */
export interface Visit {
  readonly state: number;
  /** Its steps or its cost from the start. */
  readonly distance: number;
  readonly parent?: number | undefined;
  /** A free move goes to the front. */
  readonly isFront?: boolean;
}

/** A state is taken up, and adds others. A step that takes none adds the starts. */
export interface Step {
  readonly taken?: number | undefined;
  readonly added: Visit[];
}

/** What the number on a state that has been reached stands for. */
export type Numbering = "steps" | "cost" | "group" | "order" | "none";

interface Look {
  numbering?: Numbering | undefined;
  /** What is under a cell, where that is not what the board has. */
  groundAt?: ((cell: number, usual: Glyph) => Glyph) | undefined;
}

/** The searches that share one picture. */
export interface Chapter extends Look {
  readonly title?: Wording;
  readonly steps: Step[];
  isRecursive?: boolean;
  /** The goal that was met. */
  goal?: number;
  outcome?: Wording;
}

class TapeFull {}

class Tape {
  readonly chapters: Chapter[] = [];

  constructor(private visitsLeft: number) {}

  get current(): Chapter {
    if (this.chapters.length === 0) this.chapters.push({ steps: [{ added: [] }] });
    return this.chapters[this.chapters.length - 1];
  }

  /** Gives the searches that follow a clean picture. */
  chapter(title: Wording, look: Look = {}): void {
    this.chapters.push({ title, ...look, steps: [{ added: [] }] });
  }

  take(state: number): void {
    this.current.steps.push({ taken: state, added: [] });
  }

  add(visit: Visit): void {
    if (--this.visitsLeft < 0) throw new TapeFull();
    const { steps } = this.current;
    // A flood starts anew, or a recursive call has returned to the parent.
    if (steps[steps.length - 1].taken !== visit.parent)
      steps.push({ taken: visit.parent, added: [] });
    steps[steps.length - 1].added.push(visit);
  }
}

let running: Tape | undefined;

export const recording = (): Tape | undefined => running;

/** What `run` gives, and the searches that it makes. Nothing if they visit too many states. */
export function taped<Result>(
  mostVisits: number,
  run: () => Result,
): { result: Result; chapters: Chapter[] } | undefined {
  const tape = new Tape(mostVisits);
  running = tape;
  try {
    const result = run();
    return { result, chapters: tape.chapters.length > 0 ? tape.chapters : [tape.current] };
  } catch (error) {
    if (error instanceof TapeFull) return undefined;
    throw error;
  } finally {
    running = undefined;
  }
}
