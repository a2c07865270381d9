import { html, type TemplateResult } from "lit";
import type { Speaker } from "../words/speaker.js";

/** In the order of the words for the buttons. */
const ICONS = [
  "M6 5v14M18 5l-7 7 7 7",
  "M15 5l-7 7 7 7",
  "M8 5l11 7-11 7z",
  "M9 5v14M15 5v14",
  "M9 5l7 7-7 7",
  "M18 5v14M6 5l7 7-7 7",
  "M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4",
  "M4 8l4-4 4 4M8 4v16M12 16l4 4 4-4M16 4v16",
];

/** For each button: what it does, false if it can do nothing now, or undefined to leave it out. */
export type Actions = readonly ((() => void) | false | undefined)[];

/** A button that can do nothing is not `disabled`, which would drop the keyboard's focus. */
export function controlsView(actions: Actions, { words }: Speaker): TemplateResult {
  const labels = words.buttons.split("|");
  const shown = actions.flatMap((action, index) => (action === undefined ? [] : { action, index }));
  return html`<div part="controls">${shown.map(
    ({
      action,
      index,
    }) => html`<button part="button" title=${labels[index]} aria-label=${labels[index]} aria-disabled=${!action}
      @click=${action || undefined}><svg viewBox="0 0 24 24"><path d=${ICONS[index]} /></svg></button>`,
  )}</div>`;
}
