import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Dialog } from "../../ui/dialog.js";

@customElement("halma-shortcuts")
export class ShortcutsDialog extends Dialog {
  protected heading(): string {
    return msg("Keyboard shortcuts");
  }

  protected content(): TemplateResult {
    const shortcuts = [
      ["← →", msg("Previous or next move")],
      ["↑ ↓", msg("Previous or next variation")],
      ["Home End", msg("To the start or the end")],
      ["M", msg("Type a move")],
      ["B", msg("Play the best move")],
      ["C", msg("Comment")],
      ["P", msg("Make this the main line")],
      ["Delete", msg("Delete from here")],
      ["L", msg("Engine on or off")],
      ["X", msg("What do they threaten?")],
      ["W", msg("Shortest way home")],
      ["F", msg("Rotate the board")],
      ["?", msg("Keyboard shortcuts")],
    ];
    return html`<dl class="shortcuts">
        ${shortcuts.map(([keys, words]) => html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${words}</dd>`)}
      </dl>
      <p class="aside">${msg("After Tab has taken you to the board, the arrow keys move over its squares, and Enter picks a piece up and puts it down.")}</p>`;
  }
}
