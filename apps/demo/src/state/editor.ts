import type { Scene, SceneName, Snapshot } from "@gridwave/formats/scenes";
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { FIT } from "../canvas/viewport";
import type { Diagnostic } from "../words/diagnostic";
import type { SceneTasks } from "../worker/scene-tasks";
import { diagnosticOf, TaskWorker } from "../worker/task-worker";
import { type Address, address, navigate } from "./address";
import { bookmarkAt, saveBookmark } from "./bookmarks";
import { type History, lasting, recorded, sizeOf, type Version } from "./history";
import { type Notice, notice } from "./notice";
import { END, Playback } from "./playback";
import { words } from "./preferences";
import type { Source } from "./source";
import { Store } from "./storage";

/** A scene with all that is drawn and said about it. */
interface Solved<Of, Analysis> {
  readonly scene: Of;
  readonly analysis: Analysis;
  /** Whether it has only what it takes to draw the scene, and no answer. */
  readonly isSketch?: boolean;
}

/** Any number of edits that undo as one. */
interface Stroke<Of> {
  edit(change: Partial<Of>): void;
  end(): void;
}

/** A grid with more cells than this cannot be solved as fast as it is painted, so waits for a pause. */
export const SLOW_CELLS = 2500;
const PAUSE_MS = 250;
const COPIED_CELLS = 250_000;
/** In a view that can sketch, a new map is drawn first past this size, and not searched unasked past the next. */
const SKETCHED_CELLS = 250_000;
const UNASKED_CELLS = 2_000_000;

/** A change after which a stored `History` would not be a valid one takes a new number and a migration. */
const STORED_FORMAT = 1;

/** One view's work: its scene, that scene's history, and how it is being looked at. */
export class Editor<Of extends Scene = Scene, Analysis = unknown> {
  private readonly history: Signal<History<Of>>;
  /** The scene of the share link in the address. It joins the history only when it is changed. */
  private readonly linked = signal<Version<Of>>();
  private readonly current = computed(
    () => this.linked.value ?? this.history.value.versions[this.history.value.at],
  );
  private asked: { scene: Of; done: Promise<void> } | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;

  /** The newest scene that has been solved. It is what is shown, and lags an edit until then. */
  readonly solved: Signal<Solved<Of, Analysis>>;
  /** Why the current scene is not solved, and will not be without a `solve`. */
  readonly failure = signal<Diagnostic>();
  /** Whether an example or random contents are being made. */
  private readonly isPreparing = signal(false);
  readonly playback = new Playback();
  readonly viewport = signal(FIT);
  /** The selected cell or vertex. */
  readonly cursor = signal<number>();
  /** Set when a file or text arrives, until its answer has been brought into view. */
  readonly shouldRevealAnswer = signal(false);

  /** Takes up a view's stored work, or else its first example. From then on it follows the address. */
  static async load<Of extends Scene, Analysis>(
    name: SceneName,
    spawn: () => Worker,
    canSketch = false,
  ): Promise<Editor<Of, Analysis>> {
    const worker = new TaskWorker<SceneTasks<Of, Analysis>>(spawn);
    const store = new Store<History<Of>>(name, STORED_FORMAT);
    const [stored, example] = await Promise.all([store.load(), worker.run("preset")]);
    // Any scene that is slow or fails to solve then does so on a page that works.
    const solved = { scene: example.scene, analysis: await worker.run("analyse", example.scene) };
    const history = stored?.versions?.[stored.at]?.scene ? stored : { versions: [example], at: 0 };
    const editor = new Editor(name, worker, store, history, solved, canSketch);
    editor.lookAfresh(bookmarkAt(name));
    let followed: Address | undefined;
    effect(() => {
      const now = address.value;
      if (now?.path !== name) return;
      if (now !== followed) untracked(() => editor.follow(now));
      followed = now;
      if (editor.playback.isPlaying.value) return;
      const { step, window } = editor.snapshot;
      saveBookmark(now.fragment, { step, window });
    });
    if (editor.isSolving) {
      // A stored scene is quick to solve, as a rule, and the example should not flash by first.
      await Promise.race([editor.solve(), new Promise((done) => setTimeout(done, 2000))]);
    }
    return editor;
  }

  private constructor(
    readonly name: SceneName,
    private readonly worker: TaskWorker<SceneTasks<Of, Analysis>>,
    private readonly store: Store<History<Of>>,
    history: History<Of>,
    solved: Solved<Of, Analysis>,
    private readonly canSketch: boolean,
  ) {
    this.history = signal(history);
    this.solved = signal(solved);
  }

  get version(): Version<Of> {
    return this.current.value;
  }

  get scene(): Of {
    return this.version.scene;
  }

  /** Whether what is shown is not yet the current scene's. */
  get isSolving(): boolean {
    const { scene, isSketch } = this.solved.value;
    return this.scene !== scene || (isSketch === true && !this.version.isUnasked);
  }

  /** Whether that, or an example, is on its way. */
  get isBusy(): boolean {
    return this.isPreparing.value || (this.isSolving && !this.failure.value);
  }

  get snapshot(): Snapshot {
    const { scene, preset, isEdited } = this.version;
    const { step, band } = this.playback;
    return {
      problem: this.name,
      scene,
      preset: isEdited ? undefined : preset,
      step: step.value === END ? undefined : step.value,
      window: band.value,
    };
  }

  /** Puts another scene in the place of this one, which an undo brings back. */
  open(version: Version<Of>): void {
    batch(() => {
      this.record(version);
      this.lookAfresh();
      this.settle();
    });
  }

  choosePreset(name: string): void {
    this.prepare(this.worker.cancel().run("preset", name));
  }

  randomise(): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.prepare(
      this.worker
        .cancel()
        .run("randomise", this.scene, seed)
        .then((scene) => ({ scene })),
    );
  }

  edit(change: Partial<Of>): void {
    const stroke = this.stroke();
    stroke.edit(change);
    stroke.end();
  }

  /** Takes a new reading of the scene's input, as an edit. */
  revise(scene: Of, source: Source): void {
    batch(() => {
      this.record({ scene, source, isEdited: true, isOwn: true });
      this.playback.show();
      this.settle();
    });
  }

  stroke(): Stroke<Of> {
    let last: Of | undefined;
    return {
      edit: (change) =>
        batch(() => {
          const isMore = last === this.scene;
          const { preset, cases, trips, source } = this.version;
          last = { ...this.scene, ...change };
          this.record(
            { scene: last, preset, cases, trips, source, isEdited: true, isOwn: true },
            isMore,
          );
          this.playback.show({ band: this.playback.band.value });
          if (sizeOf(last) <= SLOW_CELLS) void this.solve();
          clearTimeout(this.pause);
          this.pause = setTimeout(() => this.settle(), PAUSE_MS);
        }),
      end: () => this.pause && this.settle(),
    };
  }

  canTravel(by: -1 | 1): boolean {
    const { versions, at } = this.history.value;
    return this.linked.value ? by < 0 : at + by in versions;
  }

  /** Undoes or redoes. */
  travel(by: -1 | 1): void {
    if (!this.canTravel(by)) return;
    const wasEdited = this.version.isEdited;
    batch(() => {
      this.adoptLink();
      this.history.value = { ...this.history.value, at: this.history.value.at + by };
      this.playback.show();
      this.settle();
      if (by < 0 && wasEdited && this.version.isSetAside)
        this.notify({ say: () => words.value.earlierWork });
    });
  }

  solve(): Promise<void> {
    const { scene } = this;
    if (this.asked?.scene === scene && !this.failure.value) return this.asked.done;
    this.failure.value = undefined;
    this.worker.cancel();
    this.isPreparing.value = false;
    const done = this.analyse(scene).catch(this.fail);
    this.asked = { scene, done };
    return done;
  }

  /** Waits until the scene as it then stands is solved, however often it is edited meanwhile. */
  async answered(): Promise<boolean> {
    if (!this.isPreparing.value) void this.solve();
    await new Promise<void>((done) => {
      const stop = effect(() => {
        if (!this.isBusy) queueMicrotask(() => done(stop()));
      });
    });
    return !this.failure.value;
  }

  /** Shows a notice for as long as the scene is this one. */
  notify(said: Notice): void {
    const { scene } = this;
    notice.value = { ...said, under: "board", holds: () => this.scene === scene };
  }

  private async analyse(scene: Of): Promise<void> {
    const isNew = "grid" in scene && !this.version.isEdited && scene !== this.solved.value.scene;
    if (isNew && this.canSketch && sizeOf(scene) > SKETCHED_CELLS)
      this.solved.value = {
        scene,
        analysis: await this.worker.run("analyse", scene, true),
        isSketch: true,
      };
    if (this.isSolving)
      this.solved.value = { scene, analysis: await this.worker.run("analyse", scene) };
  }

  private prepare(making: Promise<Version<Of>>): void {
    // Its task has taken the place of any that was solving the scene.
    this.asked = undefined;
    this.isPreparing.value = true;
    making.then((version) => this.open(version), this.fail);
  }

  private readonly fail = (error: unknown): void => {
    this.isPreparing.value = false;
    this.failure.value = diagnosticOf(error);
  };

  private follow({ fragment, link, opened }: Address): void {
    const undo = { say: () => words.value.backToEarlier, run: () => this.travel(-1) };
    const wasLinked = this.linked.value !== undefined;
    this.linked.value = undefined;
    const { isOwn } = this.version;
    if (link && this.holds(link)) {
      this.linked.value = { scene: link.scene, preset: link.preset };
      this.lookAfresh(bookmarkAt(fragment) ?? link);
      if (isOwn && !notice.value)
        this.notify({ say: () => words.value.linkOpened, actions: [undo] });
      void this.solve();
    } else if (opened && this.holds(opened.snapshot)) {
      const { scene, preset } = opened.snapshot;
      const { cases, trips, source } = opened;
      const isUnasked = this.canSketch && source !== undefined && sizeOf(scene) > UNASKED_CELLS;
      this.open({ scene, preset, cases, trips, source, isUnasked, isOwn: true });
      this.lookAfresh(opened.snapshot);
      this.notify({ ...opened.notice, actions: [...(opened.notice.actions ?? []), undo] });
      this.shouldRevealAnswer.value = true;
    } else if (wasLinked) {
      this.lookAfresh(bookmarkAt(fragment));
      void this.solve();
    }
  }

  private holds(snapshot: Snapshot): snapshot is Snapshot & { scene: Of } {
    return snapshot.problem === this.name;
  }

  private lookAfresh({ step, window: band }: Partial<Snapshot> = {}): void {
    this.playback.show({ step, band });
    this.viewport.value = FIT;
    this.cursor.value = undefined;
  }

  /** The link stays behind in the browser's history, and the address names the view's own work. */
  private adoptLink(): void {
    if (!this.linked.value) return;
    this.history.value = recorded(this.history.value, this.linked.value);
    this.linked.value = undefined;
    if (address.value?.path === this.name) navigate(this.name);
  }

  private record(version: Version<Of>, isReplacing = false): void {
    this.adoptLink();
    this.history.value = recorded(this.history.value, version, isReplacing);
  }

  private settle(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    void this.solve();
    const save = (): void => this.store.save(lasting(this.history.value));
    // Solving and saving each copy the scene, and for a big one that is enough for one task.
    if (sizeOf(this.scene) > COPIED_CELLS) setTimeout(save);
    else save();
  }
}

/** The editor of the view on show, for keys that work anywhere on the page. */
export const shownEditor = signal<Editor>();
