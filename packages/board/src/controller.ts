import type { AnalysisReport } from "@halma/analysis";
import { type GameNode, type Move, sameMove, seatName, terminationOf } from "@halma/core";
import { createError } from "@halma/core/errors";
import { moverOf, mustPass, PASS, resolveMove } from "@halma/core/rules";
import { formatMove, formatPosition } from "@halma/notation";
import { emit, emitInOrder, type MoveDetail } from "./events.js";
import { Faults } from "./faults.js";
import type { BoardProperties } from "./properties.js";
import { type Player, parsePlayers } from "./seating.js";
import { type GameSource, Session } from "./session.js";
import type { Remark } from "./words/localizer.js";

/** Runs a board's game: loads it from the attributes, plays its moves and tells the page of them. */
export class Controller {
  readonly faults: Faults;

  /** The text at `src`, once it has come. */
  fetched: string | undefined;
  report: AnalysisReport | undefined;
  isPlayingThrough = false;
  /** Counts the changes of position, so that background work can tell when to start again. */
  changes = 0;
  readonly #host: BoardProperties;
  readonly #say: (remark: Remark) => void;
  #session = new Session({ variant: "", position: "", record: "", isPuzzle: false, drawsLots: false });
  #seats: readonly Player[] = [];
  #startText = "";
  /** The sources of the last attempt to load a game, and of the game on the board. */
  #tried = "";
  #loaded = "";
  #ply: number | null = null;
  #isPlyNew = false;

  constructor(host: BoardProperties, say: (remark: Remark) => void) {
    this.#host = host;
    this.#say = say;
    this.faults = new Faults(host);
  }

  /** Until `src` has come, the board shows a stand-in on which nothing happens. */
  get isWaiting(): boolean {
    return !this.#host.game && Boolean(this.#host.src) && this.fetched === undefined;
  }

  #sourceNow(): GameSource {
    const { game, src, textContent, variant, puzzle, drawLots } = this.#host;
    const record = game || (src ? this.fetched : textContent);
    return {
      variant: variant ?? "",
      position: this.#startText,
      record: record ?? "",
      isPuzzle: Boolean(puzzle) && !this.isWaiting,
      drawsLots: Boolean(drawLots),
    };
  }

  #keyNow(): string {
    return Object.values(this.#sourceNow()).join("\0");
  }

  /** Loads on demand, so that a script can set several properties and read the result at once. */
  get session(): Session {
    const key = this.#keyNow();
    if (key !== this.#tried) {
      this.#tried = key;
      // Going back from a bad attribute to the good one goes on with the game that was kept.
      this.faults.attempt("game", () => {
        if (key === this.#loaded) return;
        this.#session = new Session(this.#sourceNow());
        this.#loaded = key;
        this.#isPlyNew = true;
      });
    }
    if (this.#isPlyNew) {
      this.#isPlyNew = false;
      this.#session.open(this.#ply);
      this.#changed();
    }
    return this.#session;
  }

  /** Who moves in the position shown. In a puzzle the record's replies are played, as if from afar. */
  get mover(): Player | undefined {
    const { game, puzzle, isSolved } = this.#session;
    const { places, turn } = game.position;
    if (places || this.isWaiting) return undefined;
    if (puzzle && !isSolved) return turn === puzzle.seat ? "human" : "remote";
    return this.#seats[turn] ?? "human";
  }

  /** What is to be played without a person: an engine's level, or the move itself. */
  get automaticMove(): number | Move | undefined {
    const { game, isLive, puzzle, isSolved } = this.#session;
    const { mover } = this;
    if (!isLive || this.isPlayingThrough) return undefined;
    if (mover === "human") return !this.#host.readonly && mustPass(game.position) ? PASS : undefined;
    if (mover === "remote") return puzzle && !isSolved ? (game.current.children[0].move ?? undefined) : undefined;
    return mover;
  }

  readPlayers(): void {
    const { variant } = this.session.game.position;
    if (this.isWaiting) return;
    this.#seats = this.faults.attempt("players", () => parsePlayers(this.#host.players ?? "", variant)) ?? this.#seats;
  }

  openAt(ply: number | null): void {
    this.faults.attempt("ply", () => {
      if (ply !== null && !(Number.isInteger(ply) && ply >= 0))
        throw createError("bad-ply", "ply must be a whole number from 0");
      this.#ply = ply;
      if (this.#keyNow() !== this.#loaded || this.#session.puzzle) this.#isPlyNew = true;
      else if (ply !== this.#session.game.current.ply)
        this.navigate((session) => session.goTo(ply ?? Number.POSITIVE_INFINITY));
    });
    this.#host.requestUpdate();
  }

  /** A page that writes back the position shown does not mean to start again. */
  startFrom(text: string): void {
    const isEcho = this.#keyNow() === this.#loaded && text === formatPosition(this.#session.game.position);
    this.#startText = text;
    this.reload();
    if (isEcho) this.#loaded = this.#keyNow();
  }

  reload(): void {
    this.#tried = this.#loaded = "";
    this.#host.requestUpdate();
  }

  /** Changes the position shown without playing a move. */
  navigate(go: (session: Session) => void, keepsPlaying = false): void {
    const { session } = this;
    const before = session.game.current;
    go(session);
    const { position, ply } = session.game.current;
    const isOnItsWay = keepsPlaying && session.childrenOf(session.game.current).length > 0;
    if (session.game.current !== before) this.#changed();
    this.isPlayingThrough = isOnItsWay;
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
    const host = this.#host;
    const { session } = this;
    const before = session.game.current;
    const move = resolveMove(before.position, offered);
    const detail = {
      move: formatMove(move),
      seat: seatName(moverOf(move, before.position.turn)),
      source,
    };
    if (session.isMistake(move)) {
      const why = before.children.find((child) => child.move && sameMove(child.move, move))?.comments.join(" ");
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

  #changed(): void {
    this.changes++;

    this.report = undefined;
    this.isPlayingThrough = false;
    this.faults.messages.delete("engine");
    this.#host.requestUpdate();
  }
}
