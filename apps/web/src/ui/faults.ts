import { HalmaError } from "@halma/core";
import { isHalmaError, messageOf } from "@halma/core/errors";
import { SEAT_PATTERN, seatOfLetter } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { detailedText, ERROR_TEXTS, UNREADABLE } from "./error-texts.js";
import { type Notice, notify } from "./notices.js";
import { colourOf, localizer } from "./words.js";

/** A value, or what was thrown in its place. For views, which show faults rather than throw them. */
export function attempt<Value>(make: () => Value): { readonly value?: Value; readonly fault?: unknown } {
  try {
    return { value: make() };
  } catch (fault) {
    return { fault };
  }
}

/** A reason as a sentence. One that opens with a square or an option keeps its small letter. */
const asSentence = (reason: string): string =>
  reason.replace(/^\p{L}(?=\p{L}| )(?![\w-]*[-=])/u, (letter) => letter.toUpperCase()).replace(/(?<![.?!])$/, ".");

/** What browsers threw, each in its own words, when a part of the app could not be fetched. */
export const loadFailures: Set<unknown> = new Set();

export function reasonView(error: unknown): TemplateResult {
  if (loadFailures.has(error))
    return html`${msg("A part of the app could not be loaded. Check the connection, and reload the page.")}`;
  const isOwn = isHalmaError(error);
  const reason = isOwn ? error.reason : messageOf(error);
  // A newer server may send a code that this page does not know.
  const text = (isOwn && ERROR_TEXTS[error.code]) || UNREADABLE;
  if ("whole" in text) return html`${text.whole()}`;
  const detailed = isOwn && detailedText(error);
  if (detailed) return html`${detailed}`;
  const refusal = isOwn && localizer().refusal(error);
  if (refusal || document.documentElement.lang === "en") return html`${asSentence(refusal || reason)}`;
  return html`${text.kind()} <span lang="en">(${reason})</span>`;
}

/** The colours of the seats that a reason names by letter, as in "(A: Red, B: Blue)". */
function seatKeyOf(error: unknown): string {
  if (!(error instanceof HalmaError) || !/piece-count|seat/.test(error.code) || detailedText(error)) return "";
  const letters = new Set(error.reason.match(new RegExp(`\\b${SEAT_PATTERN}\\b`, "g")));
  const entries = Array.from(letters, (letter) => `${letter}: ${colourOf(seatOfLetter(letter))}`);
  return entries.length > 0 ? `(${entries.join(", ")})` : "";
}

export function problemView(content: unknown): TemplateResult {
  return html`<p class="callout problem" role="alert">${content}</p>`;
}

/** Where and why. `source` names the file or the game. */
export function faultView(error: unknown, source = ""): TemplateResult {
  const { line, column, text } = (error instanceof HalmaError && error.location) || {};
  const where = html`<b>${msg(str`Line ${line}, column ${column}:`)}</b> ${text ? html`<code>${text.slice(0, 80)}</code>` : nothing}<br />`;
  const name = source ? html`<b>${source}</b><br />` : nothing;
  return problemView(html`${name}${line ? where : nothing}${reasonView(error)} ${seatKeyOf(error)}`);
}

export function faultNotice(error: unknown): Notice {
  return { text: () => reasonView(error), isProblem: true, key: messageOf(error) };
}

export function reportFault(error: unknown): void {
  notify(faultNotice(error));
}
