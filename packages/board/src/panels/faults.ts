import { html, type TemplateResult } from "lit";
import type { Faults } from "../faults.js";
import type { Localizer } from "../words/localizer.js";

/** A failed load is told in words for the visitor, with its cause as a tooltip. A bad attribute is for the page's author to read. */
export function faultsPanel({ messages }: Faults, { words }: Localizer, retry: () => void): TemplateResult | "" {
  if (messages.size === 0) return "";
  const forVisitors: Record<string, string> = { engine: words.engineFailed, src: words.gameFailed };
  const texts = Array.from(messages, ([topic, message]) => forVisitors[topic] ?? message);
  const cause = messages.get("src") ?? messages.get("engine");
  return html`<p part="error" role="alert" title=${cause ?? ""}>${texts.join("; ")}
    ${cause ? html`<button part="button" @click=${retry}>${words.tryAgain}</button>` : ""}</p>`;
}
