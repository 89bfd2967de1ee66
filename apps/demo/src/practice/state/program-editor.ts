import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type Signal, signal } from "@preact/signals";
import type { Runnable } from "../run/protocol";
import type { SavedProgram } from "./saved-program";

const LANGUAGES: Record<Runnable, Extension> = {
  python: [python(), indentUnit.of("    ")],
  javascript: [javascript(), indentUnit.of("  ")],
};

/** One program and its editor, which keeps its undo history while other pages are shown. */
export class ProgramEditor {
  readonly source: Signal<string>;
  readonly view: EditorView;

  static async load(
    saved: SavedProgram,
    language: Runnable,
    starter: () => string,
  ): Promise<ProgramEditor> {
    return new ProgramEditor(language, (await saved.load()) ?? starter(), saved);
  }

  private constructor(
    language: Runnable,
    doc: string,
    readonly saved: SavedProgram,
  ) {
    this.source = signal(doc);
    const extensions = [
      LANGUAGES[language],
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      highlightActiveLine(),
      syntaxHighlighting(classHighlighter),
      // The page takes Ctrl+Enter, and a dropped file.
      keymap.of([
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter" && key !== "Escape"),
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files[0]) }),
      EditorView.contentAttributes.of({
        "aria-labelledby": "program-label",
        "aria-describedby": "program-help",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        if (!docChanged) return;
        const before = this.source.value;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        // The undo history ends with the page, so what is mostly replaced becomes a version.
        if (removed > before.length / 2) void saved.keep(before);
        this.source.value = state.doc.toString();
        saved.save(this.source.value);
      }),
    ];
    this.view = new EditorView({ state: EditorState.create({ doc, extensions }) });
  }

  /** One step of the undo history. */
  replace(source: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: source },
      annotations: isolateHistory.of("full"),
    });
  }

  showLine(number: number): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(number, doc.lines));
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }
}
