import type { Move, Position } from "@halma/core";
import { packedOf } from "@halma/core/movegen";
import { normalFormOf, outcomeOf, resolveMove, twinOf } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { type BookMove, visitsOf } from "@halma/tournament/book";
import { msg, str } from "@lit/localize";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { entryTextView } from "../../components/game-entry.js";
import { shortMove } from "../../components/move-list.js";
import { appStore } from "../../state/app-store.js";
import { bookFor, retryBooks } from "../../state/explorer/books.js";
import { type IndexedGame, LibraryIndex } from "../../state/explorer/library-index.js";
import { button } from "../../ui/controls.js";
import { attempt, reportFault } from "../../ui/faults.js";
import { pawn } from "../../ui/pictures.js";
import { View } from "../../ui/view.js";
import { colourOf, formatNumber, percent } from "../../ui/words.js";

type Visit = ReturnType<typeof visitsOf<IndexedGame>>[number];

interface Row {
  readonly move: Move;
  readonly book?: BookMove;
  readonly visits: Visit[];
}

const GAMES_PER_PAGE = 10;
const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: "exceptZero" } as const;

const index = new LibraryIndex(appStore.library);

/** The book's moves in its order, and then the Library's by how often they were played. */
function rowsOf(position: Position, bookMoves: readonly BookMove[], visits: readonly Visit[]): Row[] {
  const { toNormal } = normalFormOf(position);
  const rows = new Map<number, Row>(
    bookMoves.map((book) => [packedOf(toNormal(book.move)), { move: book.move, book, visits: [] }]),
  );
  const byMove = new Map<Move, Visit[]>();
  for (const visit of visits) if (visit.move) byMove.get(visit.move)?.push(visit) ?? byMove.set(visit.move, [visit]);
  for (const [ends, own] of [...byMove].sort(([, a], [, b]) => b.length - a.length)) {
    // What is not legal here was a resignation.
    const { value: move } = attempt(() => resolveMove(position, ends));
    const key = packedOf(toNormal(ends));
    if (move) rows.set(key, { move, ...rows.get(key), visits: own });
  }
  return [...rows.values()];
}

/** The mover's share of the games that have ended. A draw is half a win. */
function scoreOf({ variant }: Position, visits: readonly Visit[]): number | undefined {
  const scores = visits.flatMap(({ game: { summary, turns }, ply }) => {
    if (!summary.places?.length) return [];
    const { kind, winners } = outcomeOf(variant, summary.places);
    return kind === "draw" ? 0.5 : Number(winners.includes(turns[ply]));
  });
  return scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : undefined;
}

async function openAt({ game, ply }: Visit): Promise<void> {
  const open = await appStore.library.open(game.summary.id).catch(reportFault);
  open?.show(open.moves.slice(0, ply));
  if (open) appStore.go("analyse", open);
}

/** What the book and the Library know of a position. `played` carries a move that is clicked, and `point` one that is pointed at. */
@customElement("halma-explorer")
export class Explorer extends View {
  @property({ attribute: false }) position!: Position;
  @state() private shown = GAMES_PER_PAGE;
  /** The page is drawn many times a second while the engine thinks. */
  private found: { readonly key: readonly unknown[]; readonly visits: Visit[]; readonly rows: Row[] } | undefined;

  protected override willUpdate(changes: PropertyValues): void {
    const { position } = this;
    const book = bookFor(position.variant);
    const key = [position, book, index.revision];
    index.catchUp();
    if (changes.has("position")) this.shown = GAMES_PER_PAGE;
    if (this.found?.key.every((part, at) => part === key[at])) return;
    const visits = visitsOf(position, index.gamesOf(position.variant));
    const bookMoves = typeof book === "string" || position.places ? [] : book.movesAt(position);
    this.found = { key, visits, rows: rowsOf(position, bookMoves, visits) };
  }

  protected override render(): TemplateResult {
    const { position, shown } = this;
    const { rows = [], visits = [] } = this.found ?? {};
    const gameView = (visit: Visit): TemplateResult =>
      html`<li><button class="entry" @click=${() => openAt(visit)}>
        <span>${entryTextView(visit.game.summary)}</span>
        <span class="aside">${visit.move?.kind === "move" ? shortMove(formatMove(visit.move)) : nothing}</span>
      </button></li>`;
    const table = html`<table>
      <thead><tr>
        <th scope="col">${pawn(position.turn)} ${colourOf(position.turn)}</th>
        <th scope="col" title=${msg("The book's verdict: moves ahead, and the chance to win")}>${msg("Book")}</th>
        <th scope="col" title=${msg("Your Library's games with this move")}>${msg("Games")}</th>
        <th scope="col" title=${msg("How many of them the mover won, with a draw as half")}>${msg("Score")}</th>
      </tr></thead>
      <tbody>${rows.map((row) => this.rowView(row))}</tbody>
    </table>`;
    return html`${rows.length > 0 ? table : nothing}
      <div class="aside" role="status">${this.bookNote(rows)} ${this.libraryNote(visits.length)}</div>
      <ol class="entries">${visits.slice(0, shown).map(gameView)}</ol>
      ${visits.length > shown ? button(msg("Show more"), () => Object.assign(this, { shown: 3 * shown })) : nothing}`;
  }

  private rowView({ move, book, visits }: Row): TemplateResult {
    const { position } = this;
    const twin = twinOf(position, move);
    const score = scoreOf(position, visits);
    const emit = (type: string, detail?: Move) => (): unknown => this.dispatchEvent(new CustomEvent(type, { detail }));
    return html`<tr @click=${emit("played", move)} @pointerenter=${emit("point", move)} @pointerleave=${emit("point")}>
      <th scope="row">
        <button class="move">${shortMove(formatMove(move))}</button>
        ${twin ? html`<small title=${msg("Its mirror image")}>= ${shortMove(formatMove(twin))}</small>` : nothing}
      </th>
      <td>${book ? html`<b>${formatNumber(book.lead, HUNDREDTHS)}</b> <small>${percent(book.winChances[position.turn])}</small>` : nothing}</td>
      <td>${visits.length > 0 ? formatNumber(visits.length) : nothing}</td>
      <td>${score === undefined ? nothing : percent(score)}</td>
    </tr>`;
  }

  private bookNote(rows: readonly Row[]): unknown {
    const book = bookFor(this.position.variant);
    if (book === "loading") return msg("Loading the book…");
    if (book === "failed") return html`${msg("The book could not be loaded.")} ${button(msg("Try again"), retryBooks)}`;
    if (book === "none") return msg("These rules have no book.");
    return rows.some((row) => row.book) ? nothing : msg("This position is not in the book.");
  }

  private libraryNote(games: number): string {
    const { waiting } = index;
    if (waiting === undefined) return msg("Reading the Library…");
    if (waiting > 1) return msg(str`Reading the Library. Games to go: ${formatNumber(waiting)}`);
    return msg(str`Played games in your Library that got here: ${formatNumber(games)}`);
  }
}
