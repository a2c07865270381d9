import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { button } from "./controls.js";
import { Dialog } from "./dialog.js";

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
