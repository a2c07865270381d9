import { HalmaError, seatName } from "@halma/core";
import { messageOf } from "@halma/core/internal";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { notify } from "./notices.js";
import { colourOf } from "./words.js";

/** Causes that the app words itself. */
function ownReason({ code, details }: HalmaError): string | undefined {
  const { square, from, to } = details;
  const reasons: Record<string, () => string> = {
    "game-over": () => msg("The game is already over."),
    "empty-square": () => msg(str`There is no piece on ${square}.`),
    "wrong-turn": () => msg(str`The piece on ${square} belongs to a player whose turn it is not.`),
    occupied: () => msg(str`The square ${square} is occupied.`),
    "goal-lock": () => msg(str`The piece on ${square} is in its goal and may not leave.`),
    "nothing-to-jump": () => msg(str`There is no piece to jump between ${from} and ${to}.`),
    "step-in-chain": () => msg("A step cannot be part of a chain of jumps."),
    unreachable: () => msg(str`No step or chain of jumps leads from ${from} to ${to}.`),
    "short-link": () => msg("The link is cut short. Copy the whole of it."),
    "bad-link": () => msg("The link is damaged: some of its letters have changed."),
    "newer-format": () => msg("This was made by a newer version of Halma. Reload the page to update."),
    "no-room": () => msg("There is no such room. Its link may be incomplete, or the room was idle for too long."),
    "no-server": () => msg("The server cannot be reached."),
    "room-full": () => msg("The room is full for now."),
    "server-full": () => msg("The server has no space for another room."),
    storage: () => msg("The server could not store that, so nothing has changed."),
    stale: () => msg("The game moved on before that arrived."),
    "too-fast": () => msg("That was too fast. Wait a moment."),
    "no-game": () => msg("There is no game here: no tags and no moves."),
  };
  return reasons[code]?.();
}

/** Other causes come from the library in English, so other languages get the kind of fault first. */
function kindOf(code: string): string {
  if (code === "bad-variant") return msg("These rules cannot be played.");
  if (/position|wrong-size|piece-count|seat|turn|round|done/.test(code)) return msg("This is not a valid position.");
  if (/move$|jump|board|direction|pass|movement/.test(code)) return msg("This is not a valid move.");
  if (code.startsWith("too-")) return msg("This is too large.");
  return code.startsWith("engine") ? msg("The engine has stopped.") : msg("This could not be read.");
}

export function reasonView(error: unknown): TemplateResult {
  const known = error instanceof HalmaError ? error : new HalmaError("", messageOf(error));
  const own = ownReason(known);
  if (own) return html`${own}`;
  if (document.documentElement.lang !== "en")
    return html`${kindOf(known.code)} <span lang="en">(${known.reason})</span>`;
  return html`${known.reason.replace(/^\p{L}(?=\p{L}| )(?![\w-]*[-=])/u, (letter) => letter.toUpperCase())}.`;
}

/** Where and why. */
export function faultView(error: unknown): TemplateResult {
  const { line, column, text } = (error instanceof HalmaError && error.location) || {};
  const isAboutSeats = error instanceof HalmaError && /piece-count|seat/.test(error.code);
  const key = isAboutSeats ? `(${[0, 1, 2, 3].map((seat) => `${seatName(seat)}: ${colourOf(seat)}`).join(", ")})` : "";
  const where = html`<b>${msg(str`Line ${line}, column ${column}:`)}</b> ${text ? html`<code>${text.slice(0, 80)}</code>` : nothing}<br />`;
  return html`<p class="callout problem" role="alert">${line ? where : nothing}${reasonView(error)} ${key}</p>`;
}

export function reportFault(error: unknown): void {
  notify({ text: () => reasonView(error), isProblem: true });
}
