import { parseVariant, seatName } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import type { GameRecord } from "@halma/notation";
import { placesOfRecord } from "@halma/notation/reading";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { FolderOpen } from "lucide";
import { appStore } from "../state/app-store.js";
import { OpenGame } from "../state/open-game.js";
import { guessesFrom, readGames } from "../state/read-games.js";
import { button, choice, isForField, textOf } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { faultView } from "../ui/faults.js";
import { presetNames, summaryText, titleOf } from "../ui/words.js";

const GAMES_PER_PAGE = 50;

function entryView(record: GameRecord, index: number, open: (record: GameRecord) => void): TemplateResult {
  const { position, ply } = record.game.current;
  const names = seatsOf(position.variant).map((seat) => record.tags.get(seatName(seat)) ?? "");
  return html`<li><button class="entry" @click=${() => open(record)}>
    <span class="aside">${index + 1}</span>
    <span><b>${titleOf(record.tags.get("Event") ?? record.title ?? "", names)}</b> <small>${summaryText({ ...position, places: placesOfRecord(record) }, ply)}</small></span>
  </button></li>`;
}

@customElement("halma-import")
export class ImportDialog extends Dialog {
  @state() private text = "";
  @state() private preset = "";
  @state() private games: readonly GameRecord[] = [];
  @state() private fault: unknown;
  @state() private isReading = false;
  /** The games that have not been listed yet. */
  @state() private rest: AsyncGenerator<GameRecord> | undefined;

  protected heading(): string {
    return msg("Import");
  }

  protected content(): TemplateResult {
    const { games, fault, rest, isReading } = this;
    if (games.length > 0) {
      return html`<ol class="entries">${games.map((record, index) => entryView(record, index, (chosen) => this.open(chosen)))}</ol>
        ${fault ? faultView(fault) : nothing}
        ${rest ? button(msg("Show more"), !isReading && (() => this.list(rest))) : nothing}`;
    }
    const onFile = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) this.read(input.files[0]);
      input.value = "";
    };
    return html`<label class="field">
        <span>${msg("A record, a position, a diagram, a course file, a run's games.jsonl or a link")}</span>
        <textarea rows="8" class="code" spellcheck="false" autofocus .value=${this.text} @input=${(event: Event) => Object.assign(this, { text: textOf(event) })}></textarea>
      </label>
      ${choice(msg("Rules, if the text does not name them"), { "": msg("Whichever fit"), ...presetNames() }, this.preset, (preset) => Object.assign(this, { preset }))}
      ${fault ? faultView(fault) : nothing}
      <p class="aside with-keys">${msg("You can also paste or drop a file anywhere in the app.")}</p>
      <input type="file" hidden @change=${onFile} />
      <div class="row end">
        ${button(msg("Open a file…"), () => this.querySelector<HTMLElement>("[type=file]")?.click(), { icon: FolderOpen })}
        ${button(msg("Import"), this.text.trim() !== "" && (() => this.read(this.text)), { look: "primary" })}
      </div>`;
  }

  /** One sound game opens at once. Anything else brings the dialog up, if it is not up yet. */
  async read(source: Blob | string): Promise<void> {
    const guesses = this.preset ? [parseVariant(this.preset)] : guessesFrom(appStore.open.variant);
    const games = readGames(new Blob([source]), guesses);
    Object.assign(this, { games: [], rest: games, fault: undefined }, typeof source === "string" && { text: source });
    await this.list(games);
    if (this.games.length === 1 && !this.fault) this.open(this.games[0]);
    else if (!this.isConnected) this.show();
  }

  private async list(source: AsyncGenerator<GameRecord>): Promise<void> {
    const found: GameRecord[] = [];
    let [fault, isDone]: [unknown, boolean] = [undefined, false];
    this.isReading = true;
    try {
      while (!isDone && found.length < GAMES_PER_PAGE) {
        const next = await source.next();
        if (next.done) isDone = true;
        else found.push(next.value);
        // Lets the page draw between games.
        if (found.length % 5 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    } catch (error) {
      [fault, isDone] = [error, true];
    }
    if (this.rest !== source) return;
    Object.assign(this, {
      games: [...this.games, ...found],
      fault,
      rest: isDone ? undefined : source,
      isReading: false,
    });
  }

  private open(record: GameRecord): void {
    this.close();
    appStore.keep("analyse", new OpenGame(record));
  }
}

export function acceptPastesAndDrops(signal: AbortSignal): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    const source = file ?? (isForField(event) ? "" : data?.getData("text/plain").trim());
    if (!source) return;
    event.preventDefault();
    (document.querySelector<ImportDialog>("halma-import") ?? new ImportDialog()).read(source);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}
