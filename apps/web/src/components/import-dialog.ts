import { type Position, parseVariant } from "@halma/core";
import { readLoneMove } from "@halma/notation/reading";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { FolderOpen } from "lucide";
import pLimit from "p-limit";
import { urlOf } from "../state/address.js";
import { appStore } from "../state/app-store.js";
import { collection, openInCollection } from "../state/collection.js";
import { takeIn } from "../state/find-game.js";
import { GameImport, type ImportFault } from "../state/game-import.js";
import type { OpenGame } from "../state/games/open-game.js";
import type { GameSummary } from "../state/games/saved-game.js";
import { gameAt } from "../state/read-games.js";
import { button, choice, isForField, textOf } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { attempt, faultView, reportFault } from "../ui/faults.js";
import { notify } from "../ui/notices.js";
import { formatNumber, gameNames, titleOf, variantName } from "../ui/words.js";
import { entryTextView, openFromLibrary } from "./game-entry.js";
import type { MoveEntry } from "./move-entry.js";

function guessText({ guessed }: GameImport): string {
  const names = Array.from(guessed, (name) => variantName(parseVariant(name))).join("; ");
  return msg(str`No rules were named, so these were assumed: ${names}`);
}

function countsText({ counts, faults }: GameImport): string {
  const parts = [
    msg(str`Added: ${formatNumber(counts.added)}`),
    counts.updated > 0 && msg(str`Updated: ${formatNumber(counts.updated)}`),
    counts.none > 0 && msg(str`Already in the library: ${formatNumber(counts.none)}`),
    faults.length > 0 && msg(str`Not read: ${formatNumber(faults.length)}`),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** What came of an import of many games, with the first `shown` of its faults. */
function importReportView(job: GameImport, shown: number): TemplateResult {
  const namedFaultView = ({ fault, file, number, title }: ImportFault): TemplateResult =>
    faultView(fault, [file, msg(str`Game ${number}`), title].filter(Boolean).join(" · "));
  return html`<p role="status"><b>${countsText(job)}</b></p>
    ${job.trainingAdded === undefined ? nothing : html`<p>${job.trainingAdded > 0 ? msg("Your ratings and puzzles are restored.") : msg("Your ratings and puzzles were here already.")}</p>`}
    ${job.isStopped ? html`<p class="callout">${msg("Stopped. Import the same file again to add the rest.")}</p>` : nothing}
    ${job.guessed.size > 0 ? html`<p class="callout">${guessText(job)}</p>` : nothing}
    ${job.diverged.slice(0, shown).map((summary) => html`<p class="callout"><b>${titleOf(summary)}</b><br />${msg("That has other moves than your copy of this game. They are kept as a variation.")}</p>`)}
    ${job.faults.slice(0, shown).map(namedFaultView)}`;
}

const ENTRIES_PER_PAGE = 50;

@customElement("halma-import")
export class ImportDialog extends Dialog {
  @state() private text = "";
  @state() private preset = "";
  @state() private job: GameImport | undefined;
  @state() private shown = ENTRIES_PER_PAGE;

  private name = "";
  private readonly queue = pLimit(1);

  /** One sound game opens at once. Anything else brings the dialog up. A second import waits for the first. */
  read(source: readonly File[] | string): Promise<void> {
    return this.queue(() => this.import(source));
  }

  private async import(source: readonly File[] | string): Promise<void> {
    const [, invitation] = typeof source === "string" ? source.split(urlOf({ page: "room", rest: "" })) : [];
    const room = /^\/(\w+)/.exec(invitation ?? "")?.[1];
    if (room) {
      this.close();
      return appStore.go("room", undefined, room);
    }
    this.name = typeof source !== "string" && source.length === 1 ? source[0].name : "";
    let hasShown = this.isConnected;
    const job = new GameImport(appStore, () => {
      if (!hasShown && !job.only) this.show();
      hasShown = true;
      this.requestUpdate();
    });
    Object.assign(this, { job, shown: ENTRIES_PER_PAGE }, typeof source === "string" && { text: source });
    const rules = { chosen: this.preset ? parseVariant(this.preset) : undefined, fallback: appStore.open.variant };
    await job.run(typeof source === "string" ? [new Blob([source])] : source, rules).catch(reportFault);
    if (!job.only) return;
    if (job.guessed.size > 0) notify({ text: () => guessText(job) });
    await this.open(job.only);
  }

  protected heading(): string {
    return msg("Import");
  }

  protected content(): TemplateResult {
    const { job } = this;
    return job && (job.games.length > 0 || job.faults.length > 1 || job.trainingAdded !== undefined)
      ? this.reportView(job)
      : this.formView();
  }

  private reportView(job: GameImport): TemplateResult {
    const { shown } = this;
    const study = (first: GameSummary): void => {
      const ids = [...new Set(job.games.map(({ id }) => id))];
      this.close();
      collection.set({ name: this.name, ids });
      openInCollection(ids.indexOf(first.id));
    };
    // A game under way is to be played on.
    const choose = (summary: GameSummary): void => {
      this.close();
      if (summary.underWaySince === undefined) study(summary);
      else openFromLibrary(summary);
    };
    const entryView = (summary: GameSummary, index: number): TemplateResult =>
      html`<li><button class="entry" @click=${() => choose(summary)}><span class="aside">${index + 1}</span><span>${entryTextView(summary)}</span></button></li>`;
    const toLibrary = (): void => {
      this.close();
      appStore.go("library");
    };
    const hasMore = Math.max(job.games.length, job.faults.length) > shown;
    return html`${importReportView(job, shown)}
      <ol class="entries">${job.games.slice(0, shown).map(entryView)}</ol>
      ${hasMore ? button(msg("Show more"), () => Object.assign(this, { shown: shown + ENTRIES_PER_PAGE })) : nothing}
      <div class="dialog-foot">
        ${job.isRunning ? html`<progress aria-label=${msg("Import")}></progress>${button(msg("Stop"), () => Object.assign(job, { isStopped: true }))}` : nothing}
        ${job.isRunning ? nothing : button(msg("Go to the library"), toLibrary)}
        ${job.isRunning || job.games.length < 2 ? nothing : button(msg("Study them in order"), () => study(job.games[0]), { look: "primary" })}
      </div>`;
  }

  private formView(): TemplateResult {
    const { job } = this;
    const onFiles = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files?.length) this.read([...input.files]);
      input.value = "";
    };
    return html`<label class="field">
        <span>${msg("A record, a position, a diagram, a course file, a run's games.jsonl or a link")}</span>
        <textarea rows="8" class="code" spellcheck="false" autofocus .value=${this.text} @input=${(event: Event) => Object.assign(this, { text: textOf(event) })}></textarea>
      </label>
      ${choice(msg("Rules, if the text does not name them"), { "": msg("Whichever fit"), ...gameNames() }, this.preset, (preset) => Object.assign(this, { preset }))}
      ${job?.faults.map(({ fault, file }) => faultView(fault, file))}
      ${job?.choices.length ? this.choicesView(job.choices) : nothing}
      <p class="aside with-keys">${msg("You can also paste or drop a file anywhere in the app.")}</p>
      <input type="file" multiple hidden @change=${onFiles} />
      <div class="row end">
        ${button(msg("Open a file…"), () => this.querySelector<HTMLElement>("[type=file]")?.click(), { icon: FolderOpen })}
        ${button(msg("Import"), this.text.trim() !== "" && (() => this.read(this.text)), { look: "primary" })}
      </div>`;
  }

  private choicesView(positions: readonly Position[]): TemplateResult {
    return html`<div class="callout" role="alert">
      <p>${msg("This position fits more than one game. Which is it?")}</p>
      <div class="row">${positions.map((position) => button(variantName(position.variant), () => this.open(gameAt(position))))}</div>
    </div>`;
  }

  private async open(incoming: OpenGame): Promise<void> {
    const { isByLink } = incoming;
    const open = await takeIn(appStore, incoming, isByLink).catch(reportFault);
    this.close();
    if (open) appStore.go(isByLink ? "play" : "analyse", open);
  }
}

export function acceptPastesAndDrops(signal: AbortSignal): void {
  const importDialog = (): ImportDialog => document.querySelector<ImportDialog>("halma-import") ?? new ImportDialog();
  const take = (event: Event, data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    const text = isForField(event) ? "" : (data?.getData("text/plain").trim() ?? "");
    if (files.length === 0 && !text) return;
    event.preventDefault();
    const moveEntry = document.querySelector<MoveEntry>("halma-move-entry");
    const hasGame = !appStore.open.isBlank || appStore.address.page === "room";
    if (files.length === 0 && moveEntry && hasGame && attempt(() => readLoneMove(text)).value) moveEntry.propose(text);
    else importDialog().read(files.length > 0 ? files : text);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}
