import "./library.css";
import "../../components/live-games.js";
import { parseVariant, type Variant } from "@halma/core";
import { parsePosition } from "@halma/notation";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { Download, Microscope, Trash2 } from "lucide";
import { entryTextView, openFromLibrary } from "../../components/game-entry.js";
import { visitedRoomView } from "../../components/live-status.js";
import { undoButtons } from "../../components/undo.js";
import { appStore } from "../../state/app-store.js";
import { exportAll, isStorageAtRisk, riskText } from "../../state/backup.js";
import type { GameSummary } from "../../state/games/saved-game.js";
import { trainingLog } from "../../state/training/log.js";
import { button, choice, textField } from "../../ui/controls.js";
import { thumbnail } from "../../ui/pictures.js";
import { View } from "../../ui/view.js";
import { formatNumber, nameOf, presetNames, summaryText, titleOf } from "../../ui/words.js";

/** An empty field lets every game through. */
interface Filter {
  readonly text: string;
  readonly preset: string;
  readonly state: string;
}

function stateOf({ underWaySince, places }: GameSummary): string {
  if (places) return "finished";
  return underWaySince === undefined ? "analysis" : "under-way";
}

/** Without case or accents, and with × as it is typed. */
const folded = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ł", "l").replaceAll("×", "x");

const dateFormat = (): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** What the search looks through, for each game: all that its card shows, and its players, rules and date as they are typed. */
function searchTextsOf(games: readonly GameSummary[]): string[] {
  const variants = new Map([...new Set(games.map(({ variant }) => variant))].map((name) => [name, parseVariant(name)]));
  const dates = dateFormat();
  return games.map((summary) => {
    const { variant, names, levels, edited, places, moves } = summary;
    const date = new Date(edited - new Date(edited).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const players = names.map((name, seat) => nameOf(name, levels[seat]));
    const shown = summaryText(variants.get(variant) as Variant, places, moves);
    return folded([titleOf(summary), shown, dates.format(edited), ...players, variant, date].join(" "));
  });
}

const GAMES_PER_PAGE = 24;
/** An import changes the library many times a second. */
const RELOAD_MILLISECONDS = 500;

/** It stays while the visitor looks at a game. */
let filter: Filter = { text: "", preset: "", state: "" };

function cardView(summary: GameSummary): TemplateResult {
  const { edited, orientation, position, variant } = summary;
  const picture = (): TemplateResult => thumbnail(parsePosition(position, parseVariant(variant)), { orientation });
  const remove = (): void => {
    // The focus goes with the card.
    const card = document.activeElement?.closest("li");
    const neighbour = (card?.nextElementSibling ?? card?.previousElementSibling)?.querySelector("button");
    (neighbour ?? document.querySelector("h1"))?.focus({ preventScroll: true });
    appStore.deleteGame(summary);
  };
  return html`<li class="panel">
    <button class="entry" @click=${() => openFromLibrary(summary)}>
      ${guard([position, orientation], picture)}
      <span>${entryTextView(summary)} <small>${dateFormat().format(edited)}</small></span>
    </button>
    <div class="stack">
      ${button(msg("Analyse"), () => openFromLibrary(summary, true), { icon: Microscope, look: "bare" })}
      ${button(msg("Delete"), remove, { icon: Trash2, look: "bare" })}
    </div>
  </li>`;
}

@customElement("halma-library")
export class LibraryPage extends View {
  @state() private games: readonly GameSummary[] | undefined;
  @state() private shown = GAMES_PER_PAGE;
  /** Kept, so that each letter typed costs one pass of `includes`. */
  private index: { readonly games: unknown; readonly lang: string; readonly texts: readonly string[] } | undefined;
  private isLoading = false;
  private isStale = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.load();
    appStore.library.onChange(() => this.load(), this.signal);
    document.addEventListener("visibilitychange", () => this.load(), { signal: this.signal });
  }

  protected override render(): unknown {
    const { games, shown } = this;
    if (!games) return nothing;
    const found = this.find(games);
    const isEmpty = games.length === 0;
    return html`<div class="page">
      <div class="page-head">
        <h2>${msg("Your games")}</h2>
        <div class="row">${undoButtons()}${isEmpty && trainingLog.entries.length === 0 ? nothing : button(msg("Export all"), exportAll, { icon: Download })}</div>
      </div>
      <p class="aside">${isEmpty ? msg("Every game that you play, import or analyse will be kept here.") : isStorageAtRisk() ? riskText() : msg("Games are kept in this browser only. Export them to keep a copy elsewhere.")}</p>
      ${visitedRoomView()}<halma-live-games></halma-live-games>
      ${isEmpty ? nothing : this.filterView(found.length, games.length)}
      <ul class="games">${repeat(found.slice(0, shown), ({ id }) => id, cardView)}</ul>
      ${found.length > shown ? button(msg("Show more"), () => Object.assign(this, { shown: shown + GAMES_PER_PAGE })) : nothing}
    </div>`;
  }

  private filterView(found: number, total: number): TemplateResult {
    const set = (changes: Partial<Filter>): void => {
      filter = { ...filter, ...changes };
      this.shown = GAMES_PER_PAGE;
      this.requestUpdate();
    };
    const states = { "": msg("All"), "under-way": msg("Under way"), finished: msg("Ended"), analysis: msg("Analysis") };
    return html`<div class="filter" role="search">
        ${textField(msg("Search"), filter.text, (text) => set({ text }), { placeholder: msg("Title, player or rules") })}
        ${choice(msg("Game"), { "": msg("All"), ...presetNames() }, filter.preset, (preset) => set({ preset }))}
        ${choice(msg("State"), states, filter.state, (state) => set({ state }))}
      </div>
      <p class="aside" role="status">${msg(str`Games: ${formatNumber(found)} of ${formatNumber(total)}`)}</p>`;
  }

  private find(games: readonly GameSummary[]): readonly GameSummary[] {
    if (Object.values(filter).every((value) => value === "")) return games;
    const { lang } = document.documentElement;
    if (this.index?.games !== games || this.index.lang !== lang)
      this.index = { games, lang, texts: searchTextsOf(games) };
    const { texts } = this.index;
    const words = folded(filter.text).split(/\s+/);
    return games
      .filter((_, index) => words.every((word) => texts[index].includes(word)))
      .filter(({ variant }) => !filter.preset || variant.split(":")[0] === filter.preset)
      .filter((summary) => !filter.state || stateOf(summary) === filter.state);
  }

  private async load(): Promise<void> {
    this.isStale = true;
    if (this.isLoading) return;
    this.isLoading = true;
    while (this.isStale && this.isConnected) {
      this.isStale = false;
      this.games = await appStore.library.summaries();
      if (this.isStale) await new Promise((resolve) => setTimeout(resolve, RELOAD_MILLISECONDS));
    }
    this.isLoading = false;
  }
}
