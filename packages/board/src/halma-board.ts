import type { AnalysisReport, AnalystOptions } from "@halma/analysis";
import { type GameNode, legalMoves, type Seat, seatName } from "@halma/core";
import { fail } from "@halma/core/errors";
import { formatMove, formatPosition, formatRecord, parseMove } from "@halma/notation";
import { DIAGRAM_TITLE, formatShapes, positionSvg, type Shape, shapesIn, shapesOf } from "@halma/notation/diagram";
import { type CSSResult, html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { loadTranslation } from "#load";
import { askEngine } from "./ask-engine.js";
import { Controller } from "./controller.js";
import { emit } from "./events.js";
import { warnOfTypos } from "./faults.js";
import { HeightFit } from "./height-fit.js";
import { targetsOf } from "./input/selection.js";
import { panelStyles } from "./panel-styles.js";
import {
  analysisPanel,
  type Control,
  controlsPanel,
  faultsPanel,
  movesPanel,
  playButton,
  revealCurrentMove,
  stepButtons,
  stepByKey,
} from "./panels.js";
import { BoardProperties, parseOrientation } from "./properties.js";
import { BoardScheduler, Visibility } from "./scheduler.js";
import { bestArrows } from "./view/analysis.js";
import { BoardView } from "./view/board-view.js";
import { lastMoveOf, type Status, type ViewState } from "./view/state.js";
import { viewStyles } from "./view/styles.js";
import { baseLanguageOf, Localizer, languageOf } from "./words/localizer.js";

/** A tall board is narrower than others, but leaves room for the status line. */
const MIN_WIDTH_SHARE = 0.4;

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
 * @fires halma-load - There is a new game: at first, or from an attribute, `reset()` or `src`. `{ply, position}`.
 * @fires halma-analysis - Live analysis has new lines: what `analyse()` gives, and the `position` that they belong to.
 * @fires halma-solved - The puzzle's last move has been played.
 * @fires halma-mistake - A legal move was not the puzzle's. `{move}`.
 * @fires halma-draw - The visitor has drawn or rubbed out with the right button. `{arrows, marks}`.
 * @fires halma-error - An attribute could not be read, `src` could not be fetched, or the engine has trouble. `{code, message}`.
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
 * @csspart square - Each square. It is also `light`, `dark`, `blocked` or on the star a `hole`, and may be `movable` or a `target`.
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
    draw: (shapes) => emit(this, "halma-draw", formatShapes(shapes)),
  }));
  readonly #controller: Controller = new Controller(this, (remark) => this.#view.say(remark));
  readonly #scheduler = new BoardScheduler(this, this.#controller);
  readonly #visibility = new Visibility(this);
  readonly #retry = (): void => this.#scheduler.retry();
  #watcher: MutationObserver | undefined;
  #rotatedTo = "";
  /** The move that the list has been scrolled to. */
  #shown: GameNode | undefined;

  /** @internal The two that read the game have accessors of their own. */
  static override properties: PropertyDeclarations = { position: { noAccessor: true }, ply: { noAccessor: true } };

  constructor() {
    super();
    this.addController(new HeightFit(this));
  }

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

  /** The legal moves in the position shown, as texts. There are none in a diagram, or before `src` has come. */
  get legalMoves(): string[] {
    const { position } = this.#controller.session.game;
    return this.#controller.hasGame ? legalMoves(position).map(formatMove) : [];
  }

  /** The places in seat order, or null while the game goes on. */
  get places(): readonly number[] | null {
    return this.#controller.session.game.position.places;
  }

  /** Plays a move. Returns false if it was cancelled or is not the puzzle's, and throws a `HalmaError` if it is illegal or `src` has not come. */
  move(text: string): boolean {
    return this.#controller.commit(parseMove(text, this.#controller.positionInPlay()), "api");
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
  async analyse(options: AnalystOptions = {}): Promise<AnalysisReport> {
    const position = this.#controller.positionInPlay();
    return askEngine(this, (analyst) => analyst.analyse(position, options));
  }

  /** The game as an `.hgn` record. */
  toRecord(): string {
    // For a diagram this throws, since it has no game to write.
    if (this.diagram) this.#controller.positionInPlay();
    return formatRecord(this.#controller.session);
  }

  /** The position shown, with its arrows and rings, as an SVG document. */
  toSvg(): string {
    const { position, move } = this.#controller.session.game.current;
    return positionSvg(position, [...this.#shapes(), ...this.#view.drawn], {
      orientation: this.#orient(),
      coordinates: this.coordinates,
      lastMove: move,
      pieces: this.pieces === "discs" ? "discs" : "pawns",
      title: this.diagram ? DIAGRAM_TITLE : undefined,
    });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) warnOfTypos(this, HalmaBoard.observedAttributes);
    // The page may change the element's text, or its language.
    this.#watcher ??= new MutationObserver(() => this.requestUpdate());
    this.#watcher.observe(this, { childList: true, characterData: true, subtree: true, attributeFilter: ["lang"] });
    this.#watcher.observe(document.documentElement, { attributeFilter: ["lang"] });
    addEventListener("online", this.#retry);
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher?.disconnect();
    removeEventListener("online", this.#retry);
    this.#scheduler.update(0);
    this.#shown = undefined;
  }

  /** @internal Style sheets belong to one document, and are dropped when the element moves to another. */
  adoptedCallback(_from: Document, { defaultView }: Document): void {
    if (!defaultView || !this.shadowRoot) return;
    const sheet = new defaultView.CSSStyleSheet();
    sheet.replaceSync(HalmaBoard.styles.join(""));
    this.shadowRoot.adoptedStyleSheets = [sheet];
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
    const language = languageOf(this);
    loadTranslation(baseLanguageOf(language))?.then(() => this.requestUpdate());
    const localizer = new Localizer(language, session.tags);
    const board = this.#view.render(this.#viewState(localizer));
    const pick = (node: GameNode): void => controller.navigate(() => session.show(node));
    const { files, ranks } = session.game.position.variant;
    const hasAnalysis = this.analysis && !session.isDiagram;
    const hasControls = this.controls && !session.isDiagram;
    const panels = [
      hasAnalysis ? analysisPanel(controller.report, session.game.position.variant, localizer) : "",
      hasControls ? [movesPanel(session, localizer, pick), controlsPanel(this.#buttons(), localizer)] : "",
    ];
    const onKey = (event: KeyboardEvent): void => stepByKey(controller, event);
    return html`<div class="sizer ${hasControls ? "wide" : ""}" .style=${`--share: ${Math.max(MIN_WIDTH_SHARE, Math.min(1, files / ranks))}`}></div>
      <div class="box"><div part="frame" class=${hasControls ? "wide" : ""} lang=${localizer.language}>
        ${board}
        ${hasControls || hasAnalysis ? html`<div class="side" @keydown=${onKey}>${panels}</div>` : ""}
        ${faultsPanel(faults, localizer, this.#retry)}
      </div></div>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    const controller = this.#controller;
    const { current } = controller.session.game;
    if (current !== this.#shown) revealCurrentMove(this.renderRoot);
    // A list that is hidden cannot be scrolled, so that is tried again once it is in sight.
    const { isInSight } = this.#visibility;
    this.#shown = isInSight ? current : undefined;
    this.#scheduler.update(this.#view.updated(), isInSight);
    controller.announceLoad();
    if (changes.get("autoplay") !== undefined) controller.followAutoplay();
  }

  /** The move's own arrows and rings, and those of the attributes. */
  #shapes(): Shape[] {
    const { session, faults, loader } = this.#controller;
    const { current } = session.game;
    const given = faults.attempt("shape", () =>
      loader.isWaiting ? [] : shapesIn({ arrows: this.arrows, marks: this.marks }, current.position),
    );
    return [...shapesOf(current), ...(given ?? [])];
  }

  /** Reads the attributes that affect only what is seen, and reports those that are wrong. */
  #viewState(localizer: Localizer): ViewState {
    const controller = this.#controller;
    const { session, faults } = controller;
    const { current, position } = session.game;
    const orientation = this.#orient();
    const shapes = this.#shapes();
    const isDisc = this.pieces === "discs";
    faults.attempt("pieces", () => {
      if (!isDisc && (this.pieces || "pawns") !== "pawns") fail("bad-pieces", "pieces must be pawns or discs");
    });
    controller.readPlayers();
    return {
      position,
      lastMove: lastMoveOf(current),
      targets: !this.readonly && controller.mover === "human" ? targetsOf(position) : undefined,
      shapes: [...bestArrows(this.analysis ? controller.report : undefined, "faint"), ...shapes],
      orientation,
      isDisc,
      hasCoordinates: this.coordinates,
      localizer,
      status: session.isDiagram ? undefined : this.#status(localizer),
    };
  }

  #status(localizer: Localizer): Status {
    const controller = this.#controller;
    const { session, faults } = controller;
    const { parent, position } = session.game.current;
    const { words } = localizer;
    const lot = session.drewLots && !parent ? localizer.say(words.lot, position.turn) : undefined;
    const [name, act] = playButton(controller);
    // What moves by itself must have a way to stop it, even without `controls`.
    const playing =
      this.autoplay && !this.controls && !session.puzzle && act ? ([words.buttons[name], act] as const) : undefined;
    return {
      isThinking: session.isLive && typeof controller.mover === "number" && !faults.messages.has("engine"),
      headline: session.isSolved ? words.solved : undefined,
      seat: session.isSolved ? session.puzzle?.seat : undefined,
      note: session.puzzleNote(words) || lot,
      action: controller.offersNewGame ? [words.playAgain, () => this.reset()] : playing,
      isQuiet: this.autoplay && controller.isPlayingThrough,
    };
  }

  #orient(): Seat {
    const { faults, session, loader } = this.#controller;
    const { variant } = session.game.position;
    // A seat that the visitor rotated to may be missing from the next game, which is nobody's mistake.
    const isLenient = loader.isWaiting || this.orientation === this.#rotatedTo;
    return faults.attempt("orientation", () => parseOrientation(this.orientation ?? "", variant, isLenient)) ?? 0;
  }

  #buttons(): Control[] {
    const controller = this.#controller;
    const { ply, position } = controller.session.game.current;
    const rotate = (): void => {
      this.orientation = this.#rotatedTo = seatName((this.#orient() + 1) % position.variant.players);
    };
    const takeBack: Control[] = this.readonly ? [] : [["takeBack", ply > 0 && (() => this.undo())]];
    return [...stepButtons(controller), ...takeBack, ["rotate", position.variant.players > 1 && rotate]];
  }
}
