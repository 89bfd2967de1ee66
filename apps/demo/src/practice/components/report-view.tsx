import type { Wording } from "@gridwave/formats/text";
import {
  evidenceOf,
  excerpts,
  type Failure,
  HEADINGS,
  type Hint,
  headline,
  isBigInput,
  lineAtFault,
  type Picture,
  type Repair,
  type Report,
  type Run,
  type Slowness,
} from "@gridwave/judge";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../state/saving";
import { say, words } from "../words/words";
import { CopyButton } from "./copy-button";
import { TextBlock } from "./text-block";
import { Watch } from "./watch";

const BIG_INPUT_LINES = 6;

/** What the learner can do from a report. Each that is given gets a button. */
interface Actions {
  onLine?(line: number): void;
  onUse?(input: string): void;
}

export function Verdict(props: { verdict?: Report["verdict"]; text: string }): JSX.Element {
  return (
    <h2 class="verdict" data-verdict={props.verdict}>
      {props.text}
    </h2>
  );
}

/** The judge's report, as the CLI prints it. */
export function ReportView({
  report,
  title = headline(report),
  ...actions
}: { report: Report; title?: Wording } & Actions): JSX.Element {
  const [failure] = report.failures;
  return (
    <>
      <Verdict verdict={report.verdict} text={say(title)} />
      {report.reason && <p>{say(report.reason)}</p>}
      <Errors text={report.compilerOutput ?? ""} onLine={actions.onLine} />
      {failure && <FailureView id={report.problem} failure={failure} {...actions} />}
      <Hints heading={HEADINGS.warnings} hints={report.warnings} />
    </>
  );
}

function FailureView(props: { id: string; failure: Failure } & Actions): JSX.Element {
  const { id, failure, onLine, onUse } = props;
  const { input, mistakes, pattern } = failure;
  const w = words.value;
  const { fromLine, expected, actual } = excerpts(failure);
  const from = fromLine > 1 ? ` (${w.fromLine(fromLine)})` : "";
  return (
    <>
      <Hints heading={HEADINGS.mistakes} hints={mistakes.filter((hint) => !hint.isElsewhere)} />
      <Hints heading={HEADINGS.pattern} hints={pattern ? [pattern] : []} />
      {evidenceOf(failure).map((evidence) => (
        <EvidenceView key={evidence.message.en} evidence={evidence} onLine={onLine} />
      ))}
      {failure.complaint && <p>{say(failure.complaint)}</p>}
      <div class="blocks">
        <InputBlock input={input} />
        <TextBlock
          title={say(HEADINGS.expected) + from}
          text={expected.lines.join("\n")}
          more={expected.more}
          kind="expected"
        />
        <TextBlock
          title={say(HEADINGS.actual) + from}
          text={actual.lines.join("\n")}
          more={actual.more}
          kind="actual"
        />
      </div>
      <CutOutput ending={failure.verdict} />
      <Errors text={failure.errors} onLine={onLine} />
      {failure.drawing.length > 0 && (
        <figure class="drawing">
          <figcaption>{say(HEADINGS.drawing)}</figcaption>
          {failure.drawing.map(pictureView)}
        </figure>
      )}
      <Watch id={id} failure={failure} />
      <Hints heading={HEADINGS.elsewhere} hints={mistakes.filter((hint) => hint.isElsewhere)} />
      <div class="row">
        {onUse && !isBigInput(input) && (
          <button type="button" onClick={() => onUse(input)}>
            {w.useInput}
          </button>
        )}
        <InputButtons id={id} input={input} />
      </div>
    </>
  );
}

/** A program that is stopped from outside takes its buffers with it. */
export function CutOutput({
  ending,
}: {
  ending: Run["ending"] | Failure["verdict"];
}): JSX.Element | null {
  const isCut = ending !== "exited" && ending !== "wrong-answer" && ending !== "runtime-error";
  return isCut ? <p class="aside">{words.value.outputCut}</p> : null;
}

export function InputBlock({ input }: { input: string }): JSX.Element {
  const mostLines = isBigInput(input) ? BIG_INPUT_LINES : undefined;
  return <TextBlock title={say(HEADINGS.input)} text={input} mostLines={mostLines} kind="input" />;
}

export function InputButtons({ id, input }: { id: string; input: string }): JSX.Element {
  return (
    <>
      <CopyButton label={words.value.copyInput} text={input} />
      <button type="button" onClick={() => download(new Blob([input]), `${id}.in`)}>
        {words.value.downloadInput}
      </button>
    </>
  );
}

function Hints({
  heading,
  hints,
}: {
  heading: Wording;
  hints: readonly Hint[];
}): JSX.Element | null {
  if (hints.length === 0) return null;
  return (
    <section class="hints">
      <h3>{say(heading)}</h3>
      {hints.map(({ id, message }) => (
        <p key={id} data-hint={id}>
          {say(message)}
        </p>
      ))}
    </section>
  );
}

/** What the program's own source has shown. An edit stays hidden until the learner asks for it. */
function EvidenceView({
  evidence,
  onLine,
}: { evidence: Repair | Slowness } & Actions): JSX.Element {
  const w = words.value;
  const [isShown, setIsShown] = useState(false);
  const kind = "diff" in evidence ? "repair" : "slowness";
  return (
    <section class="hints stack" data-evidence={kind}>
      <h3>{say(HEADINGS[kind])}</h3>
      <p>{say(evidence.message)}</p>
      <div class="row">
        {evidence.lines.map(({ line }) => (
          <button key={line} type="button" onClick={() => onLine?.(line)}>
            {w.goToLine(line)}
          </button>
        ))}
        {kind === "repair" && (
          <button type="button" aria-expanded={isShown} onClick={() => setIsShown(!isShown)}>
            {w.showRepair}
          </button>
        )}
      </div>
      {"diff" in evidence && isShown && (
        <TextBlock title={w.repair} text={evidence.diff} kind="diff" />
      )}
    </section>
  );
}

export function Errors({ text, onLine }: { text: string } & Actions): JSX.Element | null {
  if (!text.trim()) return null;
  const line = lineAtFault(text);
  // However much was printed before it, the cause of a crash comes last.
  const last = text.trimEnd().split("\n").slice(-200).join("\n");
  return (
    <>
      <TextBlock title={say(HEADINGS.errors)} text={last} kind="errors" />
      {line && onLine && (
        <div class="row">
          <button type="button" onClick={() => onLine(line)}>
            {words.value.goToLine(line)}
          </button>
        </div>
      )}
    </>
  );
}

function pictureView({ title, rows, legend, notes }: Picture): JSX.Element {
  return (
    <div class="picture">
      {title && <p>{say(title)}</p>}
      {rows.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <div class="cells" tabIndex={0} style={{ "--cols": rows[0].length }}>
          {rows.flat().map(([symbol, role], at) => (
            <span key={at} data-role={role}>
              {symbol}
            </span>
          ))}
        </div>
      )}
      {legend.length > 0 && (
        <p class="aside row key">
          {legend.map(([symbol, meaning]) => (
            <span key={symbol}>
              <code>{symbol}</code> {say(meaning)}
            </span>
          ))}
        </p>
      )}
      {notes.map((note) => (
        <p key={note.en}>{say(note)}</p>
      ))}
    </div>
  );
}
