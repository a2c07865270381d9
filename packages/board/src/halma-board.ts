import type { AnalysisReport, AnalystOptions } from "@halma/analysis";
import {
  Game,
  HalmaError,
  legalMoves,
  type Move,
  parseVariant,
  resolveMove,
  type Seat,
  type Square,
  seatName,
  startPosition,
  terminationOf,
} from "@halma/core";
import { messageOf } from "@halma/core/internal";
import { formatMove, formatPosition, formatRecord, parseMove, parsePosition, renderSvg } from "@halma/notation";
import { type CSSResult, html, LitElement, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { analyst, EngineDriver } from "./engine-driver.js";
import { emit, type MoveDetail } from "./events.js";
import { type Player, parseOrientation, parsePlayers } from "./seating.js";
import { click, type Selection } from "./selection.js";
import { styles } from "./styles.js";
import { boardView, pawn } from "./view.js";
import { describePass, describeState } from "./words.js";

/**
 * A Halma board that knows the rules and has an engine.
 *
 * @fires halma-before-move - A legal move is about to be played. Cancel the event to refuse it.
 * @fires halma-move - A move has been played.
 * @fires halma-game-over - A move has ended the game.
 * @fires halma-error - An attribute could not be read, or the engine failed.
 */
export class HalmaBoard extends LitElement {
  static override styles: CSSResult = styles;

  /** A variant's text. Changing it starts a new game. */
  @property() variant = "classic";
  /** One word a seat: `human`, `engine`, or `remote` for one that the page moves with `move()`. */
  @property() players = "";
  /** The seat whose home is at the bottom left. */
  @property() orientation = "A";
  /** No moves by hand. */
  @property({ type: Boolean }) readonly = false;
  /** Labels along the edges. */
  @property({ type: Boolean }) coordinates = false;

  /** The position to start from. Reading it gives the position now shown. */
  @property({ noAccessor: true })
  set position(text: string) {
    this.startText = text ?? "";
    this.loadedFrom = "";
    this.requestUpdate();
  }

  get position(): string {
    return formatPosition(this.currentGame().position);
  }

  private startText = "";
  /** The variant and start of the last attempt to load a game. */
  private loadedFrom = "";
  private tree = new Game(startPosition(parseVariant()));
  private seats: readonly Player[] = [];
  private viewpoint: Seat = 0;
  private selection: Selection | null = null;
  private note = "";
  private readonly errors = new Map<string, string>();
  private readonly engine = new EngineDriver(
    (move) => this.commit(parseMove(move, this.tree.position), "engine"),
    (error) => this.report("engine", error),
  );

  /** The legal moves in the position shown, as text. */
  get legalMoves(): string[] {
    return legalMoves(this.currentGame().position).map(formatMove);
  }

  /** The places in seat order, or null while the game goes on. */
  get places(): readonly number[] | null {
    return this.currentGame().position.places;
  }

  /** Plays a move. Returns false if `halma-before-move` was cancelled; throws a `HalmaError` if it is illegal. */
  move(text: string): boolean {
    return this.commit(parseMove(text, this.currentGame().position), "api");
  }

  /** Takes back the last move; against the engine, back to a person's turn. */
  undo(): void {
    const game = this.currentGame();
    while (game.undo() && this.isPlayedForUs());
    this.showNewPosition();
  }

  /** Plays again what `undo` took back. */
  redo(): void {
    const game = this.currentGame();
    while (game.redo() && this.isPlayedForUs());
    this.showNewPosition();
  }

  /** Starts the game again. */
  reset(): void {
    this.tree = new Game(this.currentGame().root.position);
    this.showNewPosition();
  }

  /** The engine's best lines in the position shown. */
  analyse(options: AnalystOptions = {}): Promise<AnalysisReport> {
    return analyst.analyse(this.currentGame().position, options);
  }

  /** The game as an `.hgn` record. */
  toRecord(): string {
    return formatRecord({ game: this.currentGame() });
  }

  /** The position shown, as an SVG document. */
  toSvg(): string {
    const { position, move } = this.currentGame().current;
    return renderSvg(position, { orientation: this.viewpoint, coordinates: this.coordinates, lastMove: move });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.engine.follow(null);
  }

  protected override willUpdate(): void {
    const { variant } = this.currentGame().position;
    this.seats = this.attempt("players", () => parsePlayers(this.players ?? "", variant)) ?? [];
    this.viewpoint = this.attempt("orientation", () => parseOrientation(this.orientation ?? "", variant)) ?? 0;
  }

  protected override updated(): void {
    const { position } = this.tree;
    const mover = this.isConnected ? this.mover() : undefined;
    if (mover === "human" && !this.readonly && this.mustPass()) this.commit({ kind: "pass" }, "user");
    this.engine.follow(mover === "engine" ? position : null);
  }

  protected override render(): TemplateResult {
    const { position, move } = this.tree.current;
    const takesMoves = !this.readonly && this.mover() === "human";
    const featured = position.places ? Math.max(0, position.places.indexOf(1)) : position.turn;
    return html`${boardView({
      position,
      takesMoves,
      orientation: this.viewpoint,
      lastMove: move,
      selection: takesMoves ? this.selection : null,
      coordinates: this.coordinates,
      onSquare: (square) => takesMoves && this.pick(square),
    })}
      <p class="status" role="status">
        <svg viewBox="0 0 100 100" aria-hidden="true">${pawn(featured)}</svg>
        <b>${describeState(position, this.mover() === "engine" && !this.errors.has("engine"))}</b>
        <span>${this.note}</span>
      </p>
      ${this.errors.size > 0 ? html`<p class="error" role="alert">${[...this.errors.values()].join("; ")}</p>` : nothing}`;
  }

  /** Loads on demand, so that a script can set several properties and read the result at once. */
  private currentGame(): Game {
    const source = JSON.stringify([this.variant, this.startText]);
    if (source === this.loadedFrom) return this.tree;
    this.loadedFrom = source;
    this.attempt("game", () => {
      const variant = parseVariant(this.variant || undefined);
      this.tree = new Game(this.startText.trim() ? parsePosition(this.startText, variant) : startPosition(variant));
      this.showNewPosition();
    });
    return this.tree;
  }

  private mover(): Player | undefined {
    const { places, turn } = this.tree.position;
    return places ? undefined : (this.seats[turn] ?? "human");
  }

  private mustPass(): boolean {
    return legalMoves(this.tree.position)[0]?.kind === "pass";
  }

  /** Whether the board would move at once from here, which would undo an undo. */
  private isPlayedForUs(): boolean {
    return (this.mover() === "engine" && this.seats.includes("human")) || this.mustPass();
  }

  private pick(square: Square): void {
    const next = click(this.tree.position, this.selection, square);
    this.selection = next && "moves" in next ? next : null;
    this.note = "";
    this.requestUpdate();
    if (!next || "moves" in next) return;
    try {
      this.commit(next, "user");
    } catch (error) {
      this.note = messageOf(error);
    }
  }

  private commit(offered: Move, source: MoveDetail["source"]): boolean {
    const before = this.tree.position;
    const move = resolveMove(before, offered);
    const detail = { move: formatMove(move), seat: seatName("seat" in move ? move.seat : before.turn), source };
    const isAllowed = emit(this, "halma-before-move", { ...detail, position: formatPosition(before) });
    if (!isAllowed || this.currentGame().position !== before) return false;
    const node = this.tree.play(move);
    this.tree.promote(node);
    this.showNewPosition();
    if (move.kind === "pass") this.note = describePass(before.turn);
    emit(this, "halma-move", { ...detail, position: formatPosition(node.position) });
    const { places } = node.position;
    if (places) emit(this, "halma-game-over", { places, termination: terminationOf(node.position) ?? "finished" });
    return true;
  }

  private showNewPosition(): void {
    this.selection = null;
    this.note = "";
    this.errors.delete("engine");
    this.requestUpdate();
  }

  private attempt<Value>(topic: string, read: () => Value): Value | undefined {
    try {
      const value = read();
      this.errors.delete(topic);
      return value;
    } catch (error) {
      this.report(topic, error);
      return undefined;
    }
  }

  private report(topic: string, error: unknown): void {
    const message = messageOf(error);
    if (this.errors.get(topic) === message) return;
    this.errors.set(topic, message);
    this.requestUpdate();
    emit(this, "halma-error", { code: error instanceof HalmaError ? error.code : "engine-failed", message });
  }
}
