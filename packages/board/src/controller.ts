import type { AnalysisReport } from "@halma/analysis";
import { type GameNode, type Move, type Position, seatName, terminationOf } from "@halma/core";
import { fail } from "@halma/core/errors";
import { moverOf, mustPass, PASS, resolveMove } from "@halma/core/rules";
import { formatMove, formatPosition } from "@halma/notation";
import { textsOf } from "@halma/notation/diagram";
import { emit, emitInOrder, type MoveDetail } from "./events.js";
import { Faults } from "./faults.js";
import { Loader } from "./loader.js";
import { type BoardProperties, type Player, parsePlayers } from "./properties.js";
import type { Session } from "./session.js";
import { prefersReducedMotion } from "./view/animation.js";
import type { Remark } from "./words/localizer.js";

/** Runs a board's game: plays its moves and tells the page of them. */
export class Controller {
  readonly faults: Faults;
  readonly loader: Loader;
  report: AnalysisReport | undefined;
  isPlayingThrough = false;
  /** Counts the changes of position, so that background work can tell when to start again. */
  changes = 0;
  readonly #host: BoardProperties;
  readonly #say: (remark: Remark) => void;
  #seats: readonly Player[] = [];
  #isLoadNew = false;
  #ply: number | null = null;
  #isPlyNew = false;

  constructor(host: BoardProperties, say: (remark: Remark) => void) {
    this.#host = host;
    this.#say = say;
    this.faults = new Faults(host);
    this.loader = new Loader(host, this.faults);
  }

  /** Loads on demand, so that a script can set several properties and read the result at once. */
  get session(): Session {
    const { loader } = this;
    if (loader.update()) this.#isPlyNew = this.#isLoadNew = true;
    const { session } = loader;
    if (this.#isPlyNew) {
      this.#isPlyNew = false;
      const autoplays = this.#autoplays();
      session.open(this.#ply ?? (autoplays ? 0 : null));
      this.#changed();
      this.isPlayingThrough = autoplays && this.#canPlayOn();
    }
    return session;
  }

  get hasGame(): boolean {
    return !this.loader.isWaiting && !this.loader.session.isDiagram;
  }

  /** The position shown, for a caller that needs the rules. Throws if there is no game. */
  positionInPlay(): Position {
    const { game, isDiagram } = this.session;
    if (this.hasGame) return game.position;
    fail("no-game", isDiagram ? "a diagram has no game" : "src has not come yet; wait for halma-load");
  }

  /** Tells the page of a new game. That waits until here, since a game may be loaded in mid-render. */
  announceLoad(): void {
    const { ply, position } = this.session.game.current;
    if (!this.#isLoadNew || this.loader.isWaiting) return;
    this.#isLoadNew = false;
    emit(this.#host, "halma-load", { ply, position: formatPosition(position) });
  }

  /** Whether a game that was played here is over, and the page is not the one to start the next. */
  get offersNewGame(): boolean {
    const { game, hasPlayed, puzzle } = this.loader.session;
    return (
      hasPlayed && !puzzle && !this.#host.readonly && !this.#seats.includes("remote") && game.position.places !== null
    );
  }

  /** Who moves in the position shown. In a puzzle the record's replies are played, as if from afar. */
  get mover(): Player | undefined {
    const { game, puzzle, isSolved } = this.loader.session;
    const { places, turn } = game.position;
    if (places || !this.hasGame) return undefined;
    if (puzzle && !isSolved) return turn === puzzle.seat ? "human" : "remote";
    return this.#seats[turn] ?? "human";
  }

  /** What is to be played without a person: an engine's level, or the move itself. */
  get automaticMove(): number | Move | undefined {
    const { game, isLive, puzzle, isSolved } = this.loader.session;
    const { mover } = this;
    if (!isLive || this.isPlayingThrough) return undefined;
    if (mover === "human") return !this.#host.readonly && mustPass(game.position) ? PASS : undefined;
    if (mover === "remote") return puzzle && !isSolved ? (game.current.children[0].move ?? undefined) : undefined;
    return mover;
  }

  readPlayers(): void {
    const { variant } = this.session.game.position;
    if (this.loader.isWaiting) return;
    this.#seats = this.faults.attempt("players", () => parsePlayers(this.#host.players ?? "", variant)) ?? this.#seats;
  }

  openAt(ply: number | null): void {
    this.faults.attempt("ply", () => {
      if (ply !== null && !(Number.isInteger(ply) && ply >= 0)) fail("bad-ply", "ply must be a whole number from 0");
      this.#ply = ply;
      const { isUpToDate, session: shown } = this.loader;
      if (!isUpToDate || shown.puzzle) this.#isPlyNew = true;
      else if (ply !== shown.game.current.ply)
        this.navigate((session) => session.goTo(ply ?? Number.POSITIVE_INFINITY));
    });
    this.#host.requestUpdate();
  }

  /** A page that writes back the position shown does not mean to start again. */
  startFrom(text: string): void {
    const { loader } = this;
    const isEcho = loader.isUpToDate && text === formatPosition(loader.session.game.position);
    loader.startText = text;
    this.reload(isEcho);
  }

  reload(keepsSession = false): void {
    this.loader.invalidate(keepsSession);
    this.#host.requestUpdate();
  }

  /** Shows the next move, or after the last one the first again, and leaves the rest to the scheduler. */
  playThrough(): void {
    this.navigate((session) => {
      const { ply } = session.game.current;
      const first = this.#ply !== null && this.#ply < ply && this.#host.loop ? this.#ply : 0;
      session.goTo(session.hasNext ? ply + 1 : first);
    }, true);
  }

  pause(): void {
    this.navigate(() => {});
  }

  /** Starts or stops playing through, after `autoplay` has been switched on or off. */
  followAutoplay(): void {
    if (this.#autoplays() && !this.isPlayingThrough) this.playThrough();
    else if (!this.#host.autoplay) this.pause();
  }

  /** Changes the position shown without playing a move. */
  navigate(go: (session: Session) => void, keepsPlaying = false): void {
    this.announceLoad();
    const { session } = this;
    const before = session.game.current;
    go(session);
    const { position, ply } = session.game.current;
    if (session.game.current !== before) this.#changed();
    this.isPlayingThrough = keepsPlaying && this.#canPlayOn();
    this.#host.requestUpdate();
    if (session.game.current !== before)
      emit(this.#host, "halma-navigate", { ply, position: formatPosition(position) });
  }

  /** Steps back or on, and further over the moves that nobody at this screen chose. */
  stepToChoice(direction: 1 | -1): void {
    this.readPlayers();
    this.navigate((session) => {
      const { game, puzzle } = session;
      const hasPerson = puzzle || this.#seats.includes("human");
      const isUnchosen = (): boolean =>
        typeof this.mover === "number" || (puzzle && this.mover === "remote") || mustPass(game.position);
      let from: GameNode;
      do {
        from = game.current;
        session.goTo(from.ply + direction);
      } while (game.current !== from && hasPerson && isUnchosen());
      session.isLive ||= Boolean(hasPerson);
    });
  }

  /** Returns false if the move was cancelled, or is not the puzzle's. Throws if it is illegal. */
  commit(offered: Move, source: MoveDetail["source"]): boolean {
    this.announceLoad();
    const host = this.#host;
    const { session } = this;
    const before = session.game.current;
    const move = resolveMove(before.position, offered);
    const detail = { move: formatMove(move), seat: seatName(moverOf(move, before.position.turn)), source };
    if (session.isMistake(move)) {
      const refutation = session.game.childOf(before, move);
      const why = textsOf(refutation?.comments ?? []).join(" ");
      this.#say(({ words }) => words.mistake + (why ? `. ${why}` : ""));
      emit(host, "halma-mistake", { move: detail.move });
      return false;
    }
    const isAllowed = emit(host, "halma-before-move", { ...detail, position: formatPosition(before.position) });
    // A listener may have changed the game.
    if (!isAllowed || this.session.game.current !== before) return false;
    const wasSolved = session.isSolved;
    const { position } = session.play(move, host.analysis);
    const { places } = position;
    const isNowSolved = session.isSolved && !wasSolved;
    this.#changed();
    emitInOrder(() => {
      emit(host, "halma-move", { ...detail, position: formatPosition(position) });
      if (places) emit(host, "halma-game-over", { places, termination: terminationOf(position) ?? "finished" });
      if (isNowSolved) emit(host, "halma-solved", null);
    });
    return true;
  }

  #autoplays(): boolean {
    return this.#host.autoplay && !this.loader.session.puzzle && !prefersReducedMotion();
  }

  #canPlayOn(): boolean {
    const { hasNext, game } = this.loader.session;
    return hasNext || (this.#host.loop && game.current.ply > 0);
  }

  #changed(): void {
    this.changes++;
    this.report = undefined;
    this.isPlayingThrough = false;
    this.faults.messages.delete("engine");
    this.#host.requestUpdate();
  }
}
