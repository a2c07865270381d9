import { type CSSResult, css, html, LitElement, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { formStyles } from "../form.styles.js";
import type { Attributes } from "./snippet.js";

/** A working board, and the snippet that makes it. */
export class LiveExample extends LitElement {
  static override styles: CSSResult = css`
    ${formStyles}
    :host { display: grid; grid-template-columns: 100%; gap: 0.6rem; align-content: start; }
    halma-board { width: 100%; }
    pre {
      max-height: 11rem; margin: 0; padding: 0.75rem; overflow: auto; border-radius: 6px; background: light-dark(#ece4d3, #2a251f);
      font-size: 0.8rem; white-space: pre-wrap; overflow-wrap: anywhere;
    }
    button { width: auto; justify-self: start; font-size: 0.9rem; }
  `;

  @property({ attribute: false }) boardAttributes: Attributes = {};
  @property() snippet = "";
  @state() private copied = "";
  @query("halma-board") private board!: HTMLElement;
  @query("pre") private code!: HTMLElement;
  private applied: Attributes = {};

  protected override render(): TemplateResult {
    return html`<halma-board></halma-board>
      <pre tabindex="0" role="group" aria-label="Snippet">${this.snippet}</pre>
      <button @click=${this.copy} aria-live="polite">${this.copied === this.snippet ? "Copied" : "Copy the snippet"}</button>`;
  }

  protected override updated(): void {
    const { board, boardAttributes, applied } = this;
    for (const name of Object.keys(applied)) if (!(name in boardAttributes)) board.removeAttribute(name);
    for (const [name, value] of Object.entries(boardAttributes))
      if (applied[name] !== value) board.setAttribute(name, value);
    this.applied = boardAttributes;
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.snippet);
      this.copied = this.snippet;
    } catch {
      // Without a clipboard, as on plain http, the text is at least ready for Ctrl-C.
      getSelection()?.selectAllChildren(this.code);
    }
  }
}
