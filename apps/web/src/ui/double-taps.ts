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
