import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { createElement, type IconNode } from "lucide";

export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { class: "icon", "aria-hidden": "true" }));
}

/** What a button or a key does. It is false while there is nothing to do. */
export type Action = (() => unknown) | false;

export interface ButtonOptions {
  readonly icon?: IconNode;
  /** `bare` shows the icon alone, and `tile` the icon above the label. */
  readonly look?: "primary" | "bare" | "tile";
  readonly isPressed?: boolean;
}

/** Without an action the button is disabled, in the way that lets it keep the focus. */
export function button(label: string, act: Action, options: ButtonOptions = {}): TemplateResult {
  const isBare = options.look === "bare";
  return html`<button
    type="button"
    class=${options.look ?? nothing}
    title=${isBare ? label : nothing}
    aria-label=${isBare ? label : nothing}
    aria-pressed=${options.isPressed ?? nothing}
    aria-disabled=${act ? nothing : "true"}
    @click=${act ? () => act() : nothing}
  >${options.icon ? icon(options.icon) : nothing}${isBare ? nothing : html`<span>${label}</span>`}</button>`;
}

export const textOf = (event: Event): string => (event.target as HTMLInputElement).value;

export type Option<Value> = readonly [value: Value, text: string];

/** Values that are numbers need the list: an object would turn its keys into texts, and reorder them. */
export type Options<Value> =
  readonly Option<Value>[] | (Value extends string ? Readonly<Record<string, string>> : never);

export function choice<Value extends string | number>(
  label: unknown,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const entries: readonly Option<Value>[] = Array.isArray(options) ? options : Object.entries(options);
  const onChange = ({ target }: Event): void => choose(entries[(target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${onChange}>
      ${entries.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

export function textField(
  label: string,
  text: string,
  write: (text: string) => void,
  {
    placeholder,
    maxLength,
    inputMode,
  }: Partial<Pick<HTMLInputElement, "placeholder" | "maxLength" | "inputMode">> = {},
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input type="text" autocomplete="off" spellcheck="false" placeholder=${placeholder ?? nothing} maxlength=${maxLength ?? nothing} inputmode=${inputMode ?? nothing} .value=${text} @input=${(event: Event) => write(textOf(event))} />
  </label>`;
}

/** For a whole number. */
export function numberField(label: string, text: string, write: (text: string) => void, min = 1): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input type="number" min=${min} .value=${live(text)} @input=${(event: Event) => write(textOf(event))} />
  </label>`;
}

export function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} /><span>${label}</span>
  </label>`;
}

/** Whether a key or a paste is meant for a field or a dialog rather than for the page. */
export function isForField(event: Event): boolean {
  const fields = "input:not([type=checkbox], [type=range]), textarea, select, dialog";
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
