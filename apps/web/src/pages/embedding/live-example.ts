import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import "../../components/sample-board.js";
import "../../ui/files.js";
import type { Attributes } from "../../components/snippet.js";

/** A working board, and the snippet that makes it. */
export function exampleView(attributes: Attributes, snippet: string): TemplateResult {
  return html`<div class="stack">
    <halma-sample-board .boardAttributes=${attributes}></halma-sample-board>
    <halma-copyable label=${msg("Snippet for a web page")} rows="4" .text=${snippet}></halma-copyable>
  </div>`;
}
