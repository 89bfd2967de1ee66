import type { JSX } from "preact";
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
