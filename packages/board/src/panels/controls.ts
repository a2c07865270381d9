import { html, type TemplateResult } from "lit";
import type { ButtonName } from "../words/en.js";
import type { Localizer } from "../words/localizer.js";

const ICONS: Readonly<Record<ButtonName, string>> = {
  start: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  forward: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l7 7-7 7",
  takeBack: "M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4",
  rotate: "M4 8l4-4 4 4M8 4v16M12 16l4 4 4-4M16 4v16",
};

/** A button, with what it does, or false if it can do nothing now. */
export type Control = readonly [name: ButtonName, action: (() => void) | false];

/** A button that can do nothing is not `disabled`, which would drop the keyboard's focus. */
export function controlsPanel(controls: readonly Control[], { words: { buttons } }: Localizer): TemplateResult {
  const buttonView = ([name, action]: Control): TemplateResult =>
    html`<button part="button" title=${buttons[name]} aria-label=${buttons[name]} aria-disabled=${!action}
      @click=${action || undefined}><svg viewBox="0 0 24 24"><path d=${ICONS[name]} /></svg></button>`;
  return html`<div part="controls">${controls.map(buttonView)}</div>`;
}
