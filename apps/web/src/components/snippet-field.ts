import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { choice } from "../ui/controls.js";
import "../ui/copyable.js";
import { View } from "../ui/view.js";
import { type Attributes, fenceSnippet, frameSnippet, scriptSnippet } from "./snippet.js";

const SNIPPETS: Readonly<Record<string, (attributes: Attributes) => string>> = {
  script: scriptSnippet,
  fence: fenceSnippet,
  frame: frameSnippet,
};

/** The snippet for a board, in the form that the person chooses. */
@customElement("halma-snippet")
export class SnippetField extends View {
  @property({ attribute: false }) boardAttributes: Attributes = {};
  @state() private format = "script";

  protected override render(): TemplateResult {
    const formats = { script: msg("A script tag"), fence: msg("A Markdown code block"), frame: msg("An iframe") };
    return html`<div class="stack">
      ${choice(msg("Embed with"), formats, this.format, (format) => Object.assign(this, { format }))}
      <halma-copyable label=${msg("Snippet for a web page")} rows="3" .text=${SNIPPETS[this.format](this.boardAttributes)}></halma-copyable>
    </div>`;
  }
}
