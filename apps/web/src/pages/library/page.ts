import "./library.css";
import { parseVariant } from "@halma/core";
import { parsePosition } from "@halma/notation";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { Download, Microscope, Trash2 } from "lucide";
import { appStore } from "../../state/app-store.js";
import { library } from "../../state/library.js";
import { fromSaved, isReadable, type SavedGame } from "../../state/saved-game.js";
import { attempt } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { reportFault } from "../../ui/faults.js";
import { download } from "../../ui/files.js";
import { notify } from "../../ui/notices.js";
import { thumbnail } from "../../ui/pictures.js";
import { View } from "../../ui/view.js";
import { summaryText, titleOf } from "../../ui/words.js";

const GAMES_PER_PAGE = 24;

function reopen(saved: SavedGame, page: "play" | "analyse"): void {
  const isOpen = saved.id === appStore.open.id && saved.edited <= appStore.open.edited;
  const { value, fault } = attempt(() => (isOpen ? appStore.open : fromSaved(saved)));
  if (value) appStore.go(page, value);
  else reportFault(fault);
}

@customElement("halma-library")
export class LibraryPage extends View {
  @state() private games: readonly SavedGame[] | undefined;
  @state() private shown = GAMES_PER_PAGE;

  override connectedCallback(): void {
    super.connectedCallback();
    this.refresh();
    library.addEventListener("change", () => this.refresh(), { signal: this.signal });
    // Another tab may have played meanwhile.
    addEventListener("focus", () => this.refresh(), { signal: this.signal });
  }

  protected override render(): unknown {
    const { games, shown } = this;
    if (!games) return nothing;
    const exportAll = (): void => download("halma-library.hgn", games.map(({ record }) => record).join("\n"));
    return html`<div class="page">
      <div class="page-head">
        <h2>${msg("Your games")}</h2>
        ${games.length > 0 ? button(msg("Export all"), exportAll, { icon: Download }) : nothing}
      </div>
      <p class="aside">${games.length > 0 ? msg("Games are kept in this browser only. Export them to keep a copy elsewhere.") : msg("Every game that you play, import or analyse will be kept here.")}</p>
      <ul class="games">${repeat(
        games.slice(0, shown),
        ({ id }) => id,
        (saved) => this.cardView(saved),
      )}</ul>
      ${games.length > shown ? button(msg("Show more"), () => Object.assign(this, { shown: shown + GAMES_PER_PAGE })) : nothing}
    </div>`;
  }

  private cardView(saved: SavedGame): TemplateResult {
    const { summary, edited, orientation, isPlayed } = saved;
    const position = attempt(() => parsePosition(summary.position, parseVariant(summary.variant))).value;
    if (!position || !isReadable(saved)) {
      return html`<li class="panel"><p>${msg("This was made by a newer version of Halma. Reload the page to update.")}</p></li>`;
    }
    const isUnderWay = !summary.places && isPlayed;
    const date = new Date(edited).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return html`<li class="panel">
      <button class="entry" @click=${() => reopen(saved, isUnderWay ? "play" : "analyse")}>
        ${guard([edited], () => thumbnail(position, { orientation }))}
        <span>
          <b>${titleOf(summary.title, summary.names)}</b>
          <small>${summaryText({ ...position, places: summary.places }, summary.moves)}</small>
          <small>${date}</small>
        </span>
      </button>
      <div class="stack">
        ${button(msg("Analyse"), () => reopen(saved, "analyse"), { icon: Microscope, look: "bare" })}
        ${button(msg("Delete"), () => this.delete(saved), { icon: Trash2, look: "bare" })}
      </div>
    </li>`;
  }

  private async delete(saved: SavedGame): Promise<void> {
    await library.remove(saved.id);
    notify({ text: () => msg("The game is deleted."), undo: () => library.restore(saved) });
  }

  private async refresh(): Promise<void> {
    this.games = await library.list();
  }
}
