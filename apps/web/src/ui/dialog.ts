import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { X } from "lucide";
import { button } from "./controls.js";
import { View } from "./view.js";

/** Fired on the window, for the router. */
export const DIALOG_OPENED = "halma-dialog-opened";

/** A modal dialog, which is in the page only while it is open. */
export abstract class Dialog extends View {
  protected abstract heading(): string;
  protected abstract content(): unknown;

  show(): void {
    document.body.append(this);
    dispatchEvent(new Event(DIALOG_OPENED));
    addEventListener("popstate", () => this.close(), { signal: this.signal });
  }

  /** Closing before removing gives the focus back to where it was. */
  close(): void {
    this.querySelector("dialog")?.close();
    this.remove();
  }

  protected override firstUpdated(): void {
    if (this.isConnected) this.querySelector("dialog")?.showModal();
  }

  protected override render(): TemplateResult {
    const onBackdrop = (event: Event): unknown => event.target === event.currentTarget && this.close();
    return html`<dialog aria-label=${this.heading()} @close=${() => this.remove()} @mousedown=${onBackdrop}>
      <div class="sheet">
        <div class="dialog-head"><h2>${this.heading()}</h2>${button(msg("Close"), () => this.close(), { icon: X, look: "bare" })}</div>
        ${this.content()}
      </div>
    </dialog>`;
  }
}

@customElement("halma-confirm")
export class ConfirmDialog extends Dialog {
  constructor(
    private readonly label: string,
    private readonly question: string,
    private readonly act: () => void,
  ) {
    super();
  }

  protected heading(): string {
    return this.label;
  }

  protected content(): TemplateResult {
    const confirm = (): void => {
      this.close();
      this.act();
    };
    return html`<p>${this.question}</p>
      <div class="row end">${button(this.label, confirm)}${button(msg("Cancel"), () => this.close(), { look: "primary" })}</div>`;
  }
}
