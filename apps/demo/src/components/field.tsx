import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Notice, notice } from "../state/notice";
import { words } from "../state/preferences";
import { awaitTyped, setTyping } from "../state/typing";
import type { NumberRule } from "../words/en";
import { numberIn } from "../words/numbers";
import { Refused } from "./notices";

/** Says what a field needs, in the current language. */
export type Refusal = () => string;

interface FieldProps {
  label: string;
  /** The value in use. The field shows anything else only while it is being typed. */
  text: string;
  /** Puts what was typed to use, or refuses it. If that takes time, it gives true once it is in use. */
  onCommit(typed: string, refuse: (needs: Refusal) => void): Refusal | Promise<boolean> | undefined;
  /** Called when Enter or Escape ends the typing. */
  onDone?(): void;
  /** Offered each arrow key, with a way to take what was typed. Returns whether it took the key. */
  onArrow?(event: KeyboardEvent, commit: () => boolean): boolean;
  inputRef?: RefObject<HTMLInputElement | null>;
  placeholder?: string;
  inputMode?: "numeric" | "decimal";
}

/** −1 for an undo, 1 for a redo. */
export function isUndoKey(event: KeyboardEvent): -1 | 1 | undefined {
  if (!(event.ctrlKey || event.metaKey)) return undefined;
  // With Korean input on, the key is a jamo and only its place tells.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
  if (letter !== "Z" && letter !== "Y") return undefined;
  return letter === "Y" || event.shiftKey ? 1 : -1;
}

export function refuse(needs: Refusal, under: Notice["under"]): void {
  notice.value = { say: needs, isError: true, isRefusal: true, under };
}

/**
 * What is typed takes effect before anything else can happen: on Enter, on leaving, or as a
 * pointer comes down elsewhere. Escape, an undo or a refusal puts back the value in use.
 */
export function Field(props: FieldProps): JSX.Element {
  const own = useRef<HTMLInputElement>(null);
  const { inputRef: input = own } = props;
  const isTyping = useRef(false);
  const latest = useRef(props);
  latest.current = props;

  function showValue(): void {
    if (isTyping.current) setTyping(undefined);
    isTyping.current = false;
    const box = input.current;
    if (!box || box.value === latest.current.text) return;
    // Whoever has just tabbed here must still be able to type over it.
    const isSelected =
      box === document.activeElement &&
      box.selectionStart === 0 &&
      box.selectionEnd === box.value.length;
    box.value = latest.current.text;
    if (isSelected) box.select();
  }

  /** Returns false for a refusal. */
  function commit(): boolean {
    const box = input.current;
    if (!isTyping.current || !box) return true;
    const typed = box.value.trim();
    const { text, onCommit } = latest.current;
    showValue();
    // The toolbar keeps to one line, so that the board stays still.
    const refuseHere = (needs: Refusal): void =>
      refuse(needs, box.closest(".toolbar") ? "board" : own);
    const outcome = typed === text ? undefined : onCommit(typed, refuseHere);
    if (outcome instanceof Promise) awaitTyped(outcome);
    else if (outcome) refuseHere(outcome);
    return typeof outcome !== "function";
  }

  useLayoutEffect(() => {
    if (!isTyping.current) showValue();
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (isTyping.current && (event.key === "Escape" || isUndoKey(event))) {
      event.preventDefault();
      event.stopPropagation();
      showValue();
    }
    if (event.key.startsWith("Arrow") && props.onArrow?.(event, commit)) event.preventDefault();
    if (event.key === "Enter" && !commit()) event.preventDefault();
    else if (event.key === "Enter" || event.key === "Escape") props.onDone?.();
  }

  function onInput(): void {
    isTyping.current = true;
    setTyping(commit);
    if (notice.value?.isRefusal) notice.value = undefined;
  }

  // A browser's own number field drops a comma, and so makes 85 of 8,5.
  return (
    <>
      <label class="field">
        <span>{props.label}</span>
        <input
          ref={input}
          type="text"
          inputMode={props.inputMode}
          autocomplete="off"
          placeholder={props.placeholder}
          onInput={onInput}
          onChange={commit}
          onBlur={commit}
          onKeyDown={onKeyDown}
        />
      </label>
      <Refused field={own} />
    </>
  );
}

export interface NumberFieldProps
  extends NumberRule,
    Omit<FieldProps, "text" | "onCommit" | "inputMode"> {
  value: number | undefined;
  onChange(value: number): void;
  /** If given, the field may be left empty. */
  onClear?(): void;
}

/** Past this, the difference of two values would not be finite. */
const MOST = 1e300;

/** A typed number, if the rule allows it. */
export function numberWithin(
  typed: string,
  { min = -MOST, max = MOST, isWhole }: NumberRule,
): number | undefined {
  const entered = numberIn(typed, isWhole);
  return entered >= min && entered <= max && !(isWhole && entered % 1) ? entered : undefined;
}

const STEPS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

export function NumberField({
  value,
  onChange,
  onClear,
  min,
  max,
  isWhole,
  ...field
}: NumberFieldProps): JSX.Element {
  const rule = { min, max, isWhole };
  function onCommit(typed: string): Refusal | undefined {
    const entered = numberWithin(typed, rule);
    if (typed === "" && onClear) onClear();
    else if (entered === undefined) return () => words.value.needsNumber(field.label, rule);
    else if (entered !== value) onChange(entered);
    return undefined;
  }

  function step({ key, currentTarget }: KeyboardEvent, commit: () => boolean): boolean {
    const by = STEPS[key];
    if (!by || !isWhole) return false;
    const next = numberWithin(
      `${numberIn((currentTarget as HTMLInputElement).value, true) + by}`,
      rule,
    );
    if (commit() && next !== undefined) onChange(next);
    return true;
  }

  // A phone's keys for numbers have no minus.
  const inputMode = min === undefined || min < 0 ? undefined : isWhole ? "numeric" : "decimal";
  return (
    <Field
      onArrow={step}
      {...field}
      text={String(value ?? "")}
      inputMode={inputMode}
      onCommit={onCommit}
    />
  );
}

export function ChoiceField<Choice extends string | number>(props: {
  label: string;
  value: Choice;
  choices: readonly Choice[];
  names: Record<Choice, string>;
  onChange(value: Choice): void;
}): JSX.Element {
  const { choices } = props;
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value}
        onChange={(event) => props.onChange(choices[event.currentTarget.selectedIndex])}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {props.names[choice]}
          </option>
        ))}
      </select>
    </label>
  );
}

export function TickField(props: {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}): JSX.Element {
  return (
    <label class="row tick">
      <input type="checkbox" checked={props.value} onChange={() => props.onChange(!props.value)} />
      {props.label}
    </label>
  );
}
