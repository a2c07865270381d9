import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { applySettings, LANGUAGES, settings } from "../state/settings.js";
import { checkbox, choice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";

/** The pages that a narrow menu has no room for. */
@customElement("halma-more")
export class MoreDialog extends Dialog {
  constructor(private readonly links: () => unknown) {
    super();
  }

  protected heading(): string {
    return msg("More");
  }

  protected content(): TemplateResult {
    return html`<div class="more-pages" @click=${() => this.close()}>${this.links()}</div>`;
  }
}

@customElement("halma-settings")
export class SettingsDialog extends Dialog {
  protected heading(): string {
    return msg("Settings");
  }

  protected content(): TemplateResult {
    const { language, theme, pieces, hasSounds } = settings.value;
    const byDefault = { "": msg("As in the browser") };
    return html`
      ${choice(msg("Language"), { ...byDefault, ...LANGUAGES }, language, (language) => applySettings({ language }))}
      ${choice(msg("Theme"), { ...byDefault, light: msg("Light"), dark: msg("Dark") }, theme, (theme) => applySettings({ theme }))}
      ${choice(msg("Pieces"), { pawns: msg("Pawns"), discs: msg("Discs") }, pieces, (pieces) => applySettings({ pieces }))}
      ${checkbox(msg("Move sounds"), hasSounds, (hasSounds) => applySettings({ hasSounds }))}
      <p class="aside">${msg("Your games stay in this browser. The German, Polish and Hungarian texts are model-translated.")}</p>
      <p><a href="embedding.html">${msg("Put a board in your own page")}</a></p>`;
  }
}
