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

  private submitOnEnter(event: KeyboardEvent): void {
    const { key, target } = event;
    const isInField = target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
    const submit = this.querySelector<HTMLElement>(".dialog-foot .primary");
    if (key !== "Enter" || !isInField || !submit) return;
    // Otherwise the key would go on to press the button that gets the focus back.
    event.preventDefault();
    submit.click();
  }

  protected override render(): TemplateResult {
    const onBackdrop = (event: Event): unknown => event.target === event.currentTarget && this.close();
    return html`<dialog aria-label=${this.heading()} @close=${() => this.remove()} @mousedown=${onBackdrop} @keydown=${this.submitOnEnter}>
      <div class="sheet">
        <div class="dialog-head"><h2>${this.heading()}</h2>${button(msg("Close"), () => this.close(), { icon: X, look: "bare" })}</div>
        ${this.content()}
      </div>
    </dialog>`;
  }
}

/** What a dialog shows. It is given the function that closes the dialog. */
type Content = (close: () => void) => unknown;

@customElement("halma-dialog")
class PlainDialog extends Dialog {
  constructor(
    protected readonly heading: () => string,
    private readonly view: Content,
  ) {
    super();
  }

  protected content(): unknown {
    return this.view(() => this.close());
  }
}

/** Opens a dialog that needs no class of its own. The heading is a function, so that it follows a change of language. */
export function showDialog(heading: () => string, content: Content, width: "narrow" | "wide" = "wide"): void {
  Object.assign(new PlainDialog(heading, content), { className: width }).show();
}

export function askToConfirm(label: string, question: string, act: () => void): void {
  const content: Content = (close) => {
    const confirm = (): void => {
      close();
      act();
    };
    return html`<p>${question}</p>
      <div class="row end">${button(label, confirm)}${button(msg("Cancel"), close, { look: "primary" })}</div>`;
  };
  showDialog(() => label, content, "narrow");
}
