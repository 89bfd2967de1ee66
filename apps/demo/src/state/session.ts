import type { ProblemName } from "@gridwave/formats/problems";
import type { Scenes, Snapshot } from "@gridwave/formats/scenes";
import { batch, effect, signal } from "@preact/signals";
import type { Input } from "../worker/files";
import { Lane } from "../worker/lane";
import type { Openings } from "../worker/tasks";
import { Desk } from "./desk";
import type { Notice } from "./notice";

/** The four desks, and every way that a scene gets onto one. */
export class Session {
  readonly desks: { [Name in ProblemName]: Desk<Name> };
  readonly view = signal<ProblemName>("min-range");
  readonly notice = signal<Notice>();
  /** Set while the input dialog is open: what it holds, and why that was refused. */
  readonly draft = signal<{ input?: Input; error?: string }>();

  static async begin(): Promise<Session> {
    const lane = new Lane();
    const session = new Session(lane, await lane.run("openings"));
    await session.openLink();
    return session;
  }

  private constructor(
    private readonly lane: Lane,
    openings: Openings,
  ) {
    this.desks = Object.fromEntries(
      Object.entries(openings).map(([name, opening]) => [
        name,
        new Desk(name as ProblemName, opening, this.report),
      ]),
    ) as Session["desks"];
  }

  get desk(): Desk<ProblemName> {
    return this.desks[this.view.value] as Desk<ProblemName>;
  }

  readonly report = ({ message }: Error): void => {
    this.notice.value = { say: (words) => words.failed, isError: true, details: [message] };
  };

  choosePreset(preset: string): void {
    const { problem } = this.desk;
    this.lane
      .run("preset", problem, preset)
      .then((scene) => this.open({ problem, scene, preset }), this.report);
  }

  randomise(): void {
    const { problem, scene } = this.desk;
    this.lane
      .run("randomise", problem, scene, Math.floor(Math.random() * 2 ** 32))
      .then((fresh: Scenes[ProblemName]) => this.open({ problem, scene: fresh }), this.report);
  }

  /** Opens the share link in the address, if there is one. */
  async openLink(): Promise<void> {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    try {
      this.open(await this.lane.run("readFragment", fragment));
      this.forgetLinkOnChange(fragment);
    } catch (error) {
      const details = [(error as Error).message];
      this.notice.value = { say: (words) => words.badLink, isError: true, details };
    }
  }

  /** Opens a file or text. If it is refused, the dialog shows it with the cause. */
  async openInput(input: Input): Promise<void> {
    try {
      const {
        snapshot,
        notes,
        cases = 1,
      } = await this.lane.run("readInput", this.view.value, input);
      this.open(snapshot);
      const shown = Math.min(input.caseNumber ?? 1, cases);
      const next = (): Promise<void> =>
        this.openInput({ ...input, caseNumber: (shown % cases) + 1 });
      if (cases > 1) {
        this.notice.value = {
          say: (words) => words.showingCase(shown, cases),
          action: { say: (words) => words.nextCase, run: next },
        };
      } else if (notes?.length) {
        const reopen = (): void => {
          this.draft.value = { input };
        };
        this.notice.value = {
          say: (words) => words.readWithNotes,
          details: notes,
          action: { say: (words) => words.readAgain, run: reopen },
        };
      }
    } catch (error) {
      this.draft.value = { input, error: (error as Error).message };
    }
  }

  /** Once the scene is another, the address would be a link to the wrong one. */
  private forgetLinkOnChange(fragment: string): void {
    const linked = this.desk.scene;
    const stop = effect(() => {
      if (this.desk.scene === linked) return;
      if (location.hash === `#${fragment}`)
        history.replaceState(null, "", location.pathname + location.search);
      stop();
    });
  }

  private open(snapshot: Snapshot): void {
    batch(() => {
      this.view.value = snapshot.problem;
      this.desk.open(snapshot);
      this.notice.value = undefined;
      this.draft.value = undefined;
    });
  }
}
