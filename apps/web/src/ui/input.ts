import { type Action, isForField } from "./controls.js";

/** Gives a page its shortcuts. The board keeps the keys for someone who came to it by Tab, to play by keyboard. */
export function listenToKeys(shortcuts: () => Readonly<Record<string, Action>>, signal: AbortSignal): void {
  let usesPointer = false;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Tab") usesPointer = false;
    if (event.key === "Escape" && (event.target as Element).matches("main :is(input, textarea)"))
      (event.target as HTMLElement).blur();
    const isForBoard = !usesPointer && event.key !== "?" && (event.target as Element).matches("halma-board-view");
    if (isForBoard || isForField(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    const act = shortcuts()[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (act === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (act) act();
  };
  const onPointer = (): void => {
    usesPointer = true;
  };
  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("pointerdown", onPointer, { capture: true, signal });
}

export const DOUBLE_TAP_MILLISECONDS = 350;
const MAX_PIXELS = 24;

/**
 * The first tap of a double tap may close a dialog or remove a row, and the second then lands on whatever has taken
 * its place. That one is dropped. A second tap on the same control still counts, as for stepping through a game.
 */
export function dropStrayDoubleTaps(signal: AbortSignal): void {
  let last: { readonly event: MouseEvent; readonly control: Element } | undefined;
  const controlOf = ({ target }: Event): Element | null => (target as Element).closest("button, a");

  function isStray(event: MouseEvent): boolean {
    if (!last || event.detail === 0 || controlOf(event) === last.control) return false;
    // Not every browser counts taps as it counts clicks.
    const isQuickTap =
      (last.event as PointerEvent).pointerType === "touch" &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < MAX_PIXELS;
    return event.detail > 1 || isQuickTap;
  }

  function filter(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = controlOf(event);
      last = control ? { event, control } : undefined;
    }
  }

  for (const type of ["mousedown", "click"] as const) addEventListener(type, filter, { capture: true, signal });
}
