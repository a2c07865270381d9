import "./puzzles.css";
import "../../components/sample-board.js";
import { seatName, squareName } from "@halma/core";
import { formatPosition, parseRecord } from "@halma/notation";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ArrowRight, Eye, Lightbulb, Microscope } from "lucide";
import { shortMove } from "../../components/move-list.js";
import { puzzleRatingView } from "../../components/rating.js";
import type { Attributes } from "../../components/snippet.js";
import { appStore } from "../../state/app-store.js";
import { received } from "../../state/games/sharing.js";
import { settings } from "../../state/settings.js";
import { playSoundOf } from "../../state/sounds.js";
import { missedPuzzles, type Origin, originOf, ownPuzzleIds } from "../../state/training/puzzles.js";
import { puzzleRatings } from "../../state/training/ratings.js";
import { type Action, button, choice } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { pawn } from "../../ui/pictures.js";
import { redraw, View } from "../../ui/view.js";
import { presetNames, tenths, variantName } from "../../ui/words.js";
import { COLLECTED_PRESETS } from "./collection.js";
import { type Solving, taskText, themeNames } from "./solving.js";
import { type PuzzleSource, SOURCES, trainer } from "./trainer.js";

const redrawing = (change: () => void) => (): void => {
  change();
  redraw();
};

/** On a phone the buttons lie below the board. */
const fromTheTop = (deal: () => void) => (): void => {
  deal();
  scrollTo(0, 0);
};

function boardAttributesOf(solving: Solving, isOver: boolean): Attributes {
  const { record, seat, state, hints, nextPath } = solving;
  const common = { game: record, orientation: seatName(seat), coordinates: "", pieces: settings.value.pieces };
  if (isOver) return { ...common, readonly: "", ...(state === "shown" && { autoplay: "", ply: "0" }) };
  const hint = { path: hints > 1 ? nextPath : nextPath.slice(0, hints), colour: "green" };
  const shapes = [...((solving.showsVerdict && solving.verdict?.shapes) || []), hint];
  const textOf = (isWanted: (squares: number) => boolean): string =>
    shapes
      .flatMap(({ path, colour }) => (isWanted(path.length) ? `${path.map(squareName).join("-")}:${colour}` : []))
      .join(" ");
  return { ...common, puzzle: "", marks: textOf((squares) => squares === 1), arrows: textOf((squares) => squares > 1) };
}

async function showOrigin({ puzzle }: Solving, { id }: Origin): Promise<void> {
  const open = await appStore.library.open(id);
  if (!open) return notify({ text: () => msg("That game is no longer in the library.") });
  const wanted = formatPosition(puzzle.game.root.position);
  open.view.current =
    open.mainLine.find(({ parent }) => parent && formatPosition(parent.position) === wanted) ?? open.end;
  appStore.go("analyse", open, "review");
}

/** Why a wrong move was worse, or the move that was played in the visitor's own game. */
function verdictView(solving: Solving): unknown {
  const { puzzle, wrongMove, verdict, state } = solving;
  const origin = originOf(puzzle);
  if (wrongMove)
    return html`<p class="callout"><b>${shortMove(wrongMove)}?</b> ${verdict?.text ?? msg("There is a better move.")}</p>`;
  if (!origin) return nothing;
  const { title, played, loss } = origin;
  return html`<div class="callout">
    <p><b><bdi>${title}</bdi></b> · ${msg(str`Move ${puzzle.game.root.position.round}`)}</p>
    <p>${msg(str`You played ${shortMove(played)}.`)} ${verdict?.text} ${msg(str`Moves lost: ${tenths(loss)}`)}</p>
    ${state === "open" ? nothing : button(msg("Open the game"), () => showOrigin(solving, origin))}
  </div>`;
}

function analyse({ puzzle, record, seat }: Solving): void {
  const open = received(parseRecord(record));
  open.show([]);
  open.view.orientation = seat;
  open.tags.set("Event", `${msg("Puzzle")} ${puzzle.id.slice(0, 6)}`);
  appStore.go("analyse", open);
}

function outcomeText({ state, isMissed }: Solving): string {
  if (state === "solved" && !isMissed) return msg("Solved!");
  if (state !== "open") return msg("This one will come back later.");
  return "";
}

function emptyText(source: PuzzleSource): string {
  const [next] = missedPuzzles();
  if (source === "missed" && next) {
    const time = new Date(next.due).toLocaleString(document.documentElement.lang, {
      weekday: "long",
      hour: "numeric",
      minute: "2-digit",
    });
    return msg(str`No missed puzzle is due. The next comes back: ${time}`);
  }
  if (source === "missed") return msg("No missed puzzle is due. They come back after ten minutes, a day and a week.");
  if (source === "mistakes")
    return msg("Review one of your games, and choose “Learn from your mistakes” to make puzzles of it.");
  return msg("You have tried all of these. Choose another game or theme.");
}

@customElement("halma-puzzles")
export class PuzzlesPage extends View {
  /** What the board was made for. One that was solved here goes on showing its last move. */
  private shown: { readonly solving: Solving; readonly isOver: boolean } | undefined;
  private answered: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    trainer.enter(SOURCES.find((source) => source === appStore.address.rest));
    // Back is to return to the puzzle in hand, and not to ask for another.
    appStore.restore({ page: "puzzles", rest: "" }, appStore.open);
  }

  protected override willUpdate(): void {
    const { solving } = trainer;
    if (solving && solving.state !== "open" && trainer.state === "dealt") trainer.noteDone();
    const isStale = solving !== this.shown?.solving || (solving?.state === "shown" && !this.shown?.isOver);
    if (!isStale) return;
    solving?.rewind();
    this.shown = solving && { solving, isOver: solving.state !== "open" };
  }

  protected override render(): TemplateResult {
    const { shown } = this;
    const note = {
      loading: html`<progress aria-label=${msg("Puzzles")}></progress>`,
      failed: button(msg("Try again"), () => trainer.choose(trainer.source)),
      dealt: emptyText(trainer.source),
    }[trainer.state];
    return html`<div class="table puzzles">
      ${shown ? keyed(shown, this.boardView(shown.solving, shown.isOver)) : html`<p class="panel no-puzzle">${note}</p>`}
      <div class="side">
        ${shown ? this.taskView(shown.solving) : nothing}
        ${this.choicesView()}
      </div>
    </div>`;
  }

  /** On a phone, the coach's words push the actions under the menu. */
  protected override updated(): void {
    const wrongMove = this.shown?.solving.wrongMove;
    if (wrongMove && wrongMove !== this.answered) this.querySelector(".tiles")?.scrollIntoView({ block: "nearest" });
    this.answered = wrongMove;
  }

  private boardView(solving: Solving, isOver: boolean): TemplateResult {
    const onMove = ({ detail }: HTMLElementEventMap["halma-move"]): void => {
      if (solving.state === "open") playSoundOf(solving.follow(detail.move).move);
      redraw();
    };
    const onMistake = ({ detail }: HTMLElementEventMap["halma-mistake"]): void => {
      solving.miss(detail.move);
      redraw();
    };
    const attributes = { ...boardAttributesOf(solving, isOver), ...(solving.state === "solved" && { readonly: "" }) };
    return html`<halma-sample-board .boardAttributes=${attributes} @halma-move=${onMove}
      @halma-mistake=${onMistake} @halma-solved=${redrawing(() => solving.solve())}></halma-sample-board>`;
  }

  private taskView(solving: Solving): TemplateResult {
    const { puzzle, seat, state, attemptId, hints, nextPath } = solving;
    const isOpen = state === "open";
    const rating = puzzleRatings().at(-1);
    const next = fromTheTop(() => trainer.next());
    const about = [
      variantName(puzzle.game.root.position.variant),
      ...(solving.isRepeat ? [msg("You have tried this one before")] : []),
      ...(isOpen ? [] : [msg(str`Estimated rating: ${puzzle.rating}`)]),
    ];
    return html`<p class="brief">${pawn(seat)} ${taskText(solving)}</p>
      <div class="alerts" aria-live="polite">${verdictView(solving)}</div>
      <div class="tiles">
        ${button(msg("Hint"), isOpen && hints < 2 && nextPath.length > 0 && redrawing(() => solving.hint()), { icon: Lightbulb, look: "tile" })}
        ${button(msg("Solution"), isOpen && redrawing(() => solving.giveUp()), { icon: Eye, look: "tile" })}
        ${button(msg("Analyse"), !isOpen && (() => analyse(solving)), { icon: Microscope, look: "tile" })}
        ${button(isOpen ? msg("Skip") : msg("Next puzzle"), next, { icon: ArrowRight, look: isOpen ? "tile" : "primary" })}
      </div>
      <section class="panel task">
        <h2>${puzzle.theme === "best" ? msg("Puzzle") : themeNames()[puzzle.theme]}</h2>
        <p class="aside">${about.join(" · ")}</p>
        ${state === "shown" ? html`<p>${msg("Solution")}: <b>${solving.solution.join(", ")}</b></p>` : nothing}
        <p role="status" class="outcome ${solving.isMissed ? "" : "solved"}">${outcomeText(solving)}</p>
        ${rating ? html`<p>${msg("Your puzzle rating")}: ${puzzleRatingView(rating, rating.id === attemptId)}</p>` : nothing}
      </section>`;
  }

  private choicesView(): TemplateResult {
    const { source, filter } = trainer;
    const names: Record<PuzzleSource, string> = {
      mixed: msg("For your rating"),
      daily: msg("Puzzle of the day"),
      missed: `${msg("Missed")} (${missedPuzzles().length})`,
      mistakes: `${msg("Your mistakes")} (${ownPuzzleIds().length})`,
    };
    const presets = Object.entries(presetNames()).filter(([preset]) => COLLECTED_PRESETS.includes(preset));
    const choose = (name: PuzzleSource): Action => fromTheTop(() => trainer.choose(name));
    const sourceButton = (name: PuzzleSource): TemplateResult =>
      button(names[name], choose(name), { isPressed: name === source });
    const filterView = html`<div class="fields">
      ${choice(msg("Game"), [["", msg("All")], ...presets], filter.preset, (preset) => trainer.narrow({ preset }))}
      ${choice(msg("Theme of the puzzle"), { "": msg("All"), ...themeNames() }, filter.theme, (theme) => trainer.narrow({ theme }))}
    </div>`;
    return html`<section class="panel stack">
      <div class="sources">${SOURCES.map(sourceButton)}</div>
      ${source === "mixed" ? filterView : nothing}
      <p class="aside">${msg("A wrong move or a hint counts as a miss. The puzzles' ratings are estimates, from how often the engine's levels solve them.")}</p>
    </section>`;
  }
}
