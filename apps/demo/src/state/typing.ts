// What a field holds is taken before any action, and an action does nothing if it is refused.
import { settingsDialog } from "./settings-dialog";

/** The field that is being typed in, by its way to take that, which gives false for a refusal. */
let commit: (() => boolean) | undefined;
/** The press of the pointer that is under way, if it took a field's value. */
let press: { event: PointerEvent; isTaken: boolean } | undefined;
const pending = new Set<Promise<boolean>>();

export function setTyping(take: (() => boolean) | undefined): void {
  commit = take;
}

/** Holds back every action until a value has been taken or refused. */
export function awaitTyped(taken: Promise<boolean>): void {
  pending.add(taken);
  void taken.finally(() => pending.delete(taken));
}

/** Acts once all that was typed is taken. If that raises a question, the answer goes on with it. */
async function whenTaken(act: () => void): Promise<void> {
  if ((await Promise.all(pending)).every(Boolean)) return act();
  const asked = settingsDialog.value;
  if (asked)
    settingsDialog.value = {
      ...asked,
      resume: async () => (await asked.resume?.()) !== false && act(),
    };
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A pointer that has moved further than this has left the control that it pressed. */
const SLIP_PIXELS = 10;

const controlOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest("button, [type=checkbox]") : null;

function onPress(event: PointerEvent): void {
  press =
    commit && event.target !== document.activeElement ? { event, isTaken: commit() } : undefined;
  if (press?.isTaken === false && event.target instanceof HTMLCanvasElement) stop(event);
}

function onClick(event: MouseEvent): void {
  // A click that no pointer made, as a screen reader's, has taken nothing yet.
  const own = event.detail > 0 ? press : undefined;
  // Taking a value can move the page, and so the control from under the pointer.
  const isStill = own && Math.hypot(own.event.x - event.x, own.event.y - event.y) < SLIP_PIXELS;
  const control = (isStill && controlOf(own.event)) || controlOf(event);
  if (!control) return;
  if (!(own?.isTaken ?? commit?.() ?? true)) stop(event);
  else if (pending.size > 0 || control !== controlOf(event)) {
    stop(event);
    void whenTaken(() => control.click());
  }
}

export function holdActionsForFields(): void {
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
}
