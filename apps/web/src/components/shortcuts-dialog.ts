import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Dialog } from "../ui/dialog.js";
import { localizer } from "../ui/words.js";

@customElement("halma-shortcuts")
export class ShortcutsDialog extends Dialog {
  constructor(private readonly page: "play" | "analyse") {
    super();
  }

  protected heading(): string {
    return msg("Keyboard shortcuts");
  }

  protected content(): TemplateResult {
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
    ];
    const shortcuts = [
      ["← →", msg("Previous or next move")],
      ["Home End", msg("To the start or the end")],
      ...(this.page === "analyse" ? inAnalysis : []),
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
}
