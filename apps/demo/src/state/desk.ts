import type { Band } from "@gridwave/core";
import type { ProblemName } from "@gridwave/formats/problems";
import type { Scenes, Snapshot } from "@gridwave/formats/scenes";
import { batch, computed, type Signal, signal } from "@preact/signals";
import { FIT } from "../canvas/viewport";
import type { Analyses } from "../worker/analyses";
import { Lane } from "../worker/lane";
import type { Solved } from "../worker/tasks";

interface Version<Name extends ProblemName> {
  readonly scene: Scenes[Name];
  readonly preset?: string;
  /** Whether it came from editing the version before, rather than from opening something. */
  readonly isEdited?: boolean;
}

/** The playback's position when it shows the answer, however many steps there turn out to be. */
export const END = Infinity;

/** A grid with more cells than this cannot be solved as fast as it is painted, so waits for a pause. */
export const SLOW_CELLS = 2500;
const PAUSE_MS = 250;

const MAX_UNDO = 200;
const MAX_UNDO_CELLS = 20_000_000;

/** One view's work: its scene, that scene's history, and where the viewer is in its search. */
export class Desk<Name extends ProblemName> {
  private readonly history: Signal<{ versions: Version<Name>[]; at: number }>;
  private readonly solver = new Lane();
  private pause: ReturnType<typeof setTimeout> | undefined;

  /** The newest scene that has been solved. It is what is shown, and lags an edit until then. */
  readonly solved: Signal<Solved<Name>>;
  readonly step = signal(END);
  readonly window = signal<Band>();
  readonly viewport = signal(FIT);
  /** The selected cell or vertex. */
  readonly cursor = signal<number>();

  private readonly version = computed(() => this.history.value.versions[this.history.value.at]);

  constructor(
    readonly problem: Name,
    opening: Solved<Name> & Version<Name>,
    private readonly onError: (error: Error) => void,
  ) {
    this.history = signal({ versions: [{ scene: opening.scene, preset: opening.preset }], at: 0 });
    this.solved = signal(opening);
  }

  get scene(): Scenes[Name] {
    return this.version.value.scene;
  }

  get preset(): string | undefined {
    return this.version.value.preset;
  }

  get isEdited(): boolean {
    return this.version.value.isEdited ?? false;
  }

  get isSolving(): boolean {
    return this.scene !== this.solved.value.scene;
  }

  get snapshot(): Snapshot<Name> {
    const { problem, scene, preset } = this;
    const step = this.step.value === END ? undefined : this.step.value;
    return { problem, scene, preset, step, window: this.window.value };
  }

  open({ scene, preset, step, window }: Omit<Snapshot<Name>, "problem">): void {
    batch(() => {
      this.record({ scene, preset });
      this.show({ step, window });
      this.viewport.value = FIT;
      this.cursor.value = undefined;
    });
  }

  /** Moves the playback: to the end without a step, and off the viewer's own window without one. */
  show({ step = END, window }: Pick<Snapshot, "step" | "window"> = {}): void {
    batch(() => {
      this.step.value = step;
      this.window.value = window;
    });
  }

  edit(change: Partial<Scenes[Name]>): void {
    this.stroke()(change);
  }

  /** Returns a way to make any number of edits that undo as one. */
  stroke(): (change: Partial<Scenes[Name]>) => void {
    let last: Scenes[Name] | undefined;
    return (change) => {
      const isMore = last === this.scene;
      last = { ...this.scene, ...change };
      this.record({ scene: last, isEdited: true }, isMore);
    };
  }

  canTravel(by: -1 | 1): boolean {
    return this.history.value.at + by in this.history.value.versions;
  }

  /** Undoes or redoes. */
  travel(by: -1 | 1): void {
    if (this.canTravel(by)) this.goTo(this.history.value.versions, this.history.value.at + by);
  }

  private record(version: Version<Name>, isReplacing = false): void {
    const { versions, at } = this.history.value;
    const room = Math.min(MAX_UNDO, Math.ceil(MAX_UNDO_CELLS / sizeOf(version.scene)));
    const kept = versions.slice(0, isReplacing ? at : at + 1).slice(-room);
    this.goTo([...kept, version], kept.length, isReplacing);
  }

  private goTo(versions: Version<Name>[], at: number, isMidStroke = false): void {
    batch(() => {
      this.history.value = { versions, at };
      this.step.value = END;
    });
    const { scene } = versions[at];
    clearTimeout(this.pause);
    if (isMidStroke && sizeOf(scene) > SLOW_CELLS)
      this.pause = setTimeout(() => this.solve(scene), PAUSE_MS);
    else this.solve(scene);
  }

  private solve(scene: Scenes[Name]): void {
    this.solver.run("analyse", this.problem, scene).then((analysis) => {
      this.solved.value = { scene, analysis: analysis as Analyses[Name] };
    }, this.onError);
  }
}

function sizeOf(scene: Scenes[ProblemName]): number {
  return "grid" in scene ? scene.grid.values.length : scene.edges.length;
}
