import type { AnalysisReport, AnalystOptions } from "@halma/analysis";
import { type GameNode, legalMoves, type Seat, seatName } from "@halma/core";
import { fail } from "@halma/core/errors";
import { formatMove, formatPosition, formatRecord, parseMove, renderSvg } from "@halma/notation";
import { type CSSResult, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { Controller } from "./controller.js";
import { BoardEngine } from "./engine/board-engine.js";
import { emit } from "./events.js";
import { targetsOf } from "./input/selection.js";
import { analysisPanel } from "./panels/analysis.js";
import { type Control, controlsPanel } from "./panels/controls.js";
import { movesPanel, revealCurrentMove } from "./panels/moves.js";
import { panelStyles } from "./panels/styles.js";
import { BoardProperties } from "./properties.js";
import { BoardScheduler } from "./scheduler.js";
import { parseOrientation } from "./seating.js";
import { bestArrows, formatShape, parseShapes, type Shape } from "./shapes.js";
import { BoardView } from "./view/board-view.js";
import { lastMoveOf, type ViewState } from "./view/state.js";
import { viewStyles } from "./view/styles.js";
import { Localizer, languageOf } from "./words/localizer.js";

/**
 * A Halma board that knows the rules and has an engine.
 *
 * @tag halma-board
 * @attr {string} lang - `en`, `de`, `pl` or `hu`; by default the page's language.
 *
 * @fires halma-before-move - A legal move is about to be played; cancel the event to refuse it, and an engine will offer one again. `{move, seat, position, source}`, where `source` is `user`, `engine` or `api`.
 * @fires halma-move - A move has been played. The same detail, with the position after it.
 * @fires halma-game-over - A move has ended the game. `{places, termination}`.
 * @fires halma-navigate - Another position of the game is shown, and no move was played. `{ply, position}`.
 * @fires halma-analysis - Live analysis has new lines: what `analyse()` gives, and the `position` that they belong to.
 * @fires halma-solved - The puzzle's last move has been played.
 * @fires halma-mistake - A legal move was not the puzzle's. `{move}`.
 * @fires halma-draw - The visitor has drawn or rubbed out with the right button. `{arrows, marks}`.
 * @fires halma-error - An attribute could not be read, or the engine has trouble. `{code, message}`.
 *
 * @cssprop --halma-light - The light squares.
 * @cssprop --halma-dark - The dark squares.
 * @cssprop --halma-frame - The frame behind the board and its panels.
 * @cssprop --halma-text - Text on the frame.
 * @cssprop --halma-accent - The picked piece's square, its targets and the preview.
 * @cssprop --halma-trail - The last move's path.
 * @cssprop --halma-seat-a - Seat A's pieces and camp.
 * @cssprop --halma-seat-b - Seat B's.
 * @cssprop --halma-seat-c - Seat C's.
 * @cssprop --halma-seat-d - Seat D's.
 * @cssprop --halma-seat-e - Seat E's.
 * @cssprop --halma-seat-f - Seat F's.
 *
 * @csspart frame - The whole.
 * @csspart board - The squares and what is on them.
 * @csspart square - Each square. It is also `light`, `dark` or on the star a `hole`, and may be `movable` or a `target`.
 * @csspart coordinates - The labels of an edge.
 * @csspart camp - A camp's tint.
 * @csspart piece - Each piece.
 * @csspart last-move - The last move's path.
 * @csspart preview - The chain that is pointed at.
 * @csspart arrow - Each arrow.
 * @csspart mark - Each ring.
 * @csspart status - The line below the board.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart moves - The list of moves.
 * @csspart names - The players' names in the list.
 * @csspart move - Each move in the list.
 * @csspart comment - Each comment.
 * @csspart variation - Each variation.
 * @csspart analysis - The evaluation bar and the lines.
 * @csspart bar - The evaluation bar.
 * @csspart error - The message of a fault.
 */
export class HalmaBoard extends BoardProperties {
  /** @internal */
  static override styles: CSSResult[] = [...viewStyles, panelStyles];

  readonly #view: BoardView = new BoardView(this, () => ({
    move: (move) => this.#controller.commit(move, "user"),
    draw: (shapes) => this.#tellOfShapes(shapes),
  }));
  readonly #controller: Controller = new Controller(this, (remark) => this.#view.say(remark));
  readonly #engine = new BoardEngine(this);
  readonly #scheduler = new BoardScheduler(this, this.#controller, this.#engine);
  #watcher: MutationObserver | undefined;

  #rotatedTo = "";
  #shown: GameNode | undefined;

  /** @internal The two that read the game have accessors of their own. */
  static override properties: PropertyDeclarations = { position: { noAccessor: true }, ply: { noAccessor: true } };

  /** The position to start from, as text or a diagram. Reading the property gives the position now shown. */
  get position(): string {
    return formatPosition(this.#controller.session.game.position);
  }

  set position(text: string | null) {
    this.#controller.startFrom(text ?? "");
  }

  /** The move to show first: by default the last, and in a puzzle none. Reading the property gives the move now shown. */
  get ply(): number {
    return this.#controller.session.game.current.ply;
  }

  set ply(ply: number | string | null) {
    this.#controller.openAt((ply ?? "") === "" ? null : Number(ply));
  }

  /** The legal moves in the position shown, as texts. */
  get legalMoves(): string[] {
    return legalMoves(this.#controller.session.game.position).map(formatMove);
  }

  /** The places in seat order, or null while the game goes on. */
  get places(): readonly number[] | null {
    return this.#controller.session.game.position.places;
  }

  /** Plays a move. Returns false if it was cancelled or is not the puzzle's, and throws a `HalmaError` if it is illegal. */
  move(text: string): boolean {
    return this.#controller.commit(parseMove(text, this.#controller.session.game.position), "api");
  }

  /** Takes back a move; against the engine, back to a person's turn. */
  undo(): void {
    this.#controller.stepToChoice(-1);
  }

  /** Plays again what `undo()` took back. */
  redo(): void {
    this.#controller.stepToChoice(1);
  }

  /** Shows the position after this many moves of the present line. */
  goTo(ply: number): void {
    this.#controller.navigate((session) => session.goTo(ply));
  }

  /** Starts again from the attributes. */
  reset(): void {
    this.#controller.reload();
  }

  /** Takes `{movetime, nodes, lines, signal}`, and resolves to what `halma analyse --json` prints. A signal ends it early, with what it has found. */
  analyse(options: AnalystOptions = {}): Promise<AnalysisReport> {
    const { position } = this.#controller.session.game;
    return this.#engine.ask((analyst) => analyst.analyse(position, options));
  }

  /** The game as an `.hgn` record. */
  toRecord(): string {
    return formatRecord(this.#controller.session);
  }

  /** The position shown, as an SVG document. */
  toSvg(): string {
    const { position, move } = this.#controller.session.game.current;
    return renderSvg(position, { orientation: this.#orient(), coordinates: this.coordinates, lastMove: move });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // The page may change the element's text, or its language.
    this.#watcher ??= new MutationObserver(() => this.requestUpdate());
    this.#watcher.observe(this, { childList: true, characterData: true, subtree: true, attributeFilter: ["lang"] });
    this.#watcher.observe(document.documentElement, { attributeFilter: ["lang"] });
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher?.disconnect();
    this.#scheduler.update(0);
  }

  /** While the page is being parsed, a record in the element's text may not be whole yet. */
  protected override async scheduleUpdate(): Promise<void> {
    if (document.readyState === "loading")
      await new Promise((parsed) => document.addEventListener("readystatechange", parsed));
    super.scheduleUpdate();
  }

  protected override render(): TemplateResult {
    const controller = this.#controller;
    const { session, faults } = controller;
    const localizer = new Localizer(languageOf(this), session.tags);
    const board = this.#view.render(this.#viewState(localizer));
    const pick = (node: GameNode): void => controller.navigate(() => session.show(node));
    const panels = [
      this.analysis ? analysisPanel(controller.report, session.game.position.variant, localizer) : "",
      this.controls ? [movesPanel(session, localizer, pick), controlsPanel(this.#buttons(), localizer)] : "",
    ];
    return html`<div part="frame" class=${this.controls ? "wide" : ""} lang=${localizer.language}>
      ${board}
      ${this.controls || this.analysis ? html`<div class="side" @keydown=${this.#step}>${panels}</div>` : ""}
      ${faults.messages.size > 0 ? html`<p part="error" role="alert">${[...faults.messages.values()].join("; ")}</p>` : ""}
    </div>`;
  }

  protected override updated(): void {
    const { current } = this.#controller.session.game;
    if (current !== this.#shown) revealCurrentMove(this.renderRoot);
    this.#shown = current;
    this.#scheduler.update(this.#view.updated());
  }

  /** Reads the attributes that affect only what is seen, and reports those that are wrong. */
  #viewState(localizer: Localizer): ViewState {
    const controller = this.#controller;
    const { session, faults } = controller;
    const { current, position } = session.game;
    const orientation = this.#orient();
    const shapesText = controller.isWaiting ? "" : `${this.arrows ?? ""} ${this.marks ?? ""}`;
    const shapes = faults.attempt("shape", () => parseShapes(shapesText, position.variant)) ?? [];
    const isDisc = this.pieces === "discs";
    faults.attempt("pieces", () => {
      if (!isDisc && (this.pieces || "pawns") !== "pawns") fail("bad-pieces", "pieces must be pawns or discs");
    });
    controller.readPlayers();
    const lot = session.wasDrawn && !current.parent ? localizer.say(localizer.words.lot, position.turn) : undefined;
    return {
      position,
      lastMove: lastMoveOf(current),
      targets: !this.readonly && controller.mover === "human" ? targetsOf(position) : undefined,
      shapes: [...bestArrows(this.analysis ? controller.report : undefined, "faint"), ...shapes],
      orientation,
      isDisc,
      hasCoordinates: this.coordinates,
      localizer,
      status: {
        isThinking: session.isLive && typeof controller.mover === "number" && !faults.messages.has("engine"),
        note: session.puzzleNote(localizer.words) || lot,
      },
    };
  }

  #tellOfShapes(shapes: readonly Shape[]): void {
    const arrows = shapes.filter(({ path }) => path.length > 1).map(formatShape);
    const marks = shapes.filter(({ path }) => path.length === 1).map(formatShape);
    emit(this, "halma-draw", { arrows, marks });
  }

  #orient(): Seat {
    const { faults, session, isWaiting } = this.#controller;
    const { variant } = session.game.position;
    // A seat that the visitor rotated to may be missing from the next game, which is nobody's mistake.
    const isLenient = isWaiting || this.orientation === this.#rotatedTo;
    return faults.attempt("orientation", () => parseOrientation(this.orientation ?? "", variant, isLenient)) ?? 0;
  }

  #buttons(): Control[] {
    const controller = this.#controller;
    const { session, isPlayingThrough } = controller;
    const { current, position } = session.game;
    const { ply } = current;
    const hasNext = session.childrenOf(current).length > 0;
    const playThrough = (): void => controller.navigate(() => session.goTo(hasNext ? ply + 1 : 0), true);
    const rotate = (): void => {
      this.orientation = this.#rotatedTo = seatName((this.#orient() + 1) % position.variant.players);
    };
    const takeBack: Control[] = this.readonly ? [] : [["takeBack", ply > 0 && (() => this.undo())]];
    return [
      ["start", ply > 0 && (() => this.goTo(0))],
      ["back", ply > 0 && (() => this.goTo(ply - 1))],
      isPlayingThrough ? ["pause", () => this.goTo(ply)] : ["play", (hasNext || ply > 0) && playThrough],
      ["forward", hasNext && (() => this.goTo(ply + 1))],
      ["end", hasNext && (() => this.goTo(Number.POSITIVE_INFINITY))],
      ...takeBack,
      ["rotate", position.variant.players > 1 && rotate],
    ];
  }

  /** Keys in the list and among the buttons. Up and down switch between a move's variations. */
  #step(event: KeyboardEvent): void {
    const { session } = this.#controller;
    const { current } = session.game;
    const siblings = current.parent ? session.childrenOf(current.parent) : [];
    const index = siblings.indexOf(current);
    const plies = { ArrowLeft: current.ply - 1, ArrowRight: current.ply + 1, Home: 0, End: Number.POSITIVE_INFINITY };
    const ply = plies[event.key as keyof typeof plies];
    const sibling = { ArrowUp: siblings[index - 1], ArrowDown: siblings[index + 1] }[event.key];
    if (event.altKey || event.metaKey || (ply === undefined && !sibling)) return;
    event.preventDefault();
    this.#controller.navigate(() => (sibling ? session.show(sibling) : session.goTo(ply)));
  }
}
