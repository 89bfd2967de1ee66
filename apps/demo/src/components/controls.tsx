import { readNumber } from "@gridwave/formats/problems";
import type { JSX, Ref } from "preact";
import { useState } from "preact/hooks";
import { words } from "../state/preferences";
import { Icon, type IconName } from "./icon";

interface IconButtonProps {
  /** Names both the icon and its label. */
  name: IconName;
  onClick(): void;
  /** It keeps the focus, which a `disabled` button would drop. */
  isIdle?: boolean;
  isPressed?: boolean;
  isPrimary?: boolean;
}

export function IconButton({
  name,
  onClick,
  isIdle,
  isPressed,
  isPrimary,
}: IconButtonProps): JSX.Element {
  const label = words.value[name];
  return (
    <button
      type="button"
      class={isPrimary ? "square primary" : "square"}
      aria-label={label}
      title={label}
      aria-disabled={isIdle}
      aria-pressed={isPressed}
      onClick={() => isIdle || onClick()}
    >
      <Icon name={name} />
    </button>
  );
}

export function Chip(props: {
  label: string;
  isPressed: boolean;
  onClick(): void;
  kind?: string;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`chip ${props.kind ?? ""}`}
      aria-pressed={props.isPressed}
      onClick={props.onClick}
    >
      {props.label}
    </button>
  );
}

interface NumberFieldProps {
  label: string;
  value: number | undefined;
  onChange(value: number): void;
  /** If given, the field may be left empty. */
  onClear?(): void;
  placeholder?: string;
  min?: number;
  max?: number;
  isWhole?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  onEnter?(): void;
}

/** Commits on Enter or on leaving. What it cannot take stays in the field, with the reason. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, onClear, min = -1e300, max = 1e300, isWhole } = props;
  const [typed, setTyped] = useState<{ text: string; over: number | undefined }>();
  const text = typed && Object.is(typed.over, value) ? typed.text : String(value ?? "");

  function commit(input: HTMLInputElement): void {
    if (!input.reportValidity()) return;
    const entered = readNumber(input.value);
    if (entered !== value) {
      if (entered === undefined) onClear?.();
      else props.onChange(entered);
    }
    setTyped(undefined);
  }

  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        ref={props.inputRef}
        value={text}
        min={min}
        max={max}
        step={isWhole ? 1 : "any"}
        required={!onClear}
        placeholder={props.placeholder}
        onInput={(event) => setTyped({ text: event.currentTarget.value, over: value })}
        onChange={(event) => commit(event.currentTarget)}
        onKeyDown={(event) =>
          event.key === "Enter" && event.currentTarget.validity.valid && props.onEnter?.()
        }
      />
    </label>
  );
}
