import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { Keyboard } from "lucide";
import type { Page } from "../state/address.js";
import { button } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { localizer } from "../ui/words.js";

function shortcutsView(page: Page): TemplateResult {
  const inAnalysis = [
    ["↑ ↓", msg("Previous or next variation")],
    ["M", msg("Type a move")],
    ["B", msg("Play the best move")],
    ["C", msg("Comment")],
    ["P", msg("Make this the main line")],
    ["Delete", msg("Delete from here")],
    ["L", msg("Engine on or off")],
    ["X", msg("What do they threaten?")],
    ["W", msg("Shortest way home")],
    ["A", msg("Ask about a move")],
    ["D", msg("Go deeper")],
    ["E", msg("Explorer")],
    [", .", msg("Previous or next mistake")],
    ["J K", msg("Previous or next game of a collection")],
  ];
  const shortcuts = [
    ["← →", msg("Previous or next move")],
    ["Home End", msg("To the start or the end")],
    ...(page === "analyse" ? inAnalysis : []),
    ["Ctrl+Z", msg("Undo")],
    ["Ctrl+Y", msg("Redo")],
    ["F", msg("Rotate the board")],
    ["?", msg("Keyboard shortcuts")],
  ];
  return html`<dl class="shortcuts">
      ${shortcuts.map(([keys, words]) => html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${words}</dd>`)}
    </dl>
    <p class="aside">${msg("After Tab has taken you to the board:")} ${localizer().words.keys}</p>`;
}

export function showShortcuts(page: Page): void {
  const heading = (): string => msg("Keyboard shortcuts");
  showDialog(heading, () => shortcutsView(page), "narrow");
}

/** It is hidden on a touch screen. */
export function shortcutsButton(page: Page): TemplateResult {
  const show = (): void => showShortcuts(page);
  return html`<span class="with-keys">${button(msg("Keyboard shortcuts"), show, { icon: Keyboard, look: "bare" })}</span>`;
}
