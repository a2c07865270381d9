import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { applySettings, LANGUAGES, settings } from "../state/settings.js";
import { checkbox, choice } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";

function settingsView(): TemplateResult {
  const { language, theme, pieces, hasSounds } = settings.value;
  const byDefault = { "": msg("As in the browser") };
  return html`
    ${choice(msg("Language"), { ...byDefault, ...LANGUAGES }, language, (language) => applySettings({ language }))}
    ${choice(msg("Theme"), { ...byDefault, light: msg("Light"), dark: msg("Dark") }, theme, (theme) => applySettings({ theme }))}
    ${choice(msg("Pieces"), { pawns: msg("Pawns"), discs: msg("Discs") }, pieces, (pieces) => applySettings({ pieces }))}
    ${checkbox(msg("Move sounds"), hasSounds, (hasSounds) => applySettings({ hasSounds }))}
    <p class="aside">${msg("Your games stay in this browser. The German, Polish and Hungarian texts are model-translated.")}</p>
    <p><a href="embedding.html">${msg("Put a board in your own page")}</a> · <a href="LICENSES.txt">${msg("Licences")}</a></p>`;
}

export const showSettings = (): void => showDialog(() => msg("Settings"), settingsView, "narrow");
