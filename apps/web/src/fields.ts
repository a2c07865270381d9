import type { PresetName } from "@halma/core";
import { html, type TemplateResult } from "lit";

export const GAMES: Readonly<Record<PresetName, string>> = {
  classic: "Classic, 16×16",
  "10x10": "10×10",
  "8x8": "8×8",
  "3p": "Three players",
  "4p": "Four players",
  teams: "Two teams of two",
};

export function choice(
  label: string,
  options: Readonly<Record<string, string>>,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label>
    ${label}
    <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${Object.entries(options).map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
    </select>
  </label>`;
}
