import type { StoredMove } from "@halma/analysis/reports";
import { Game, type GameNode, type Move, type Position, type Seat, seatName, type Variant } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { moverOf, resolveMove, seatsOf } from "@halma/core/rules";
import { formatMove, type GameRecord } from "@halma/notation";
import { placesOfRecord } from "@halma/notation/reading";
import { levelOfName, nameOfLevel } from "../../ui/words.js";
import { applyFacts, clearEnding, type Fact, factsOf, noteEnding, settle } from "./facts.js";
import { newId } from "./ids.js";
import { Removals } from "./removals.js";
import { endOf, findOrAdd, type GameContent, mainLineOf, recordedTree, withoutRepeats } from "./tree.js";

/** The tag of a game that is played by sending its link. Its value is the same for all the players. */
export const BY_LINK = "Correspondence";

export interface GameClock {
  readonly control: TimeControl;
  /** By seat, the milliseconds that are left. */
  readonly times: readonly number[];
}

/** How one tab looks at a game. No change to it is a change to the game. */
export interface GameView {
  current: GameNode;
  orientation: Seat;
  /** Whether the move shown, if it is the last, keeps up with moves that are played elsewhere. */
  followsPlay: boolean;
}

/** As PGN's `WhiteType`. It marks a person who has an engine's name. */
const typeTag = (seat: Seat): string => `${seatName(seat)}Type`;

/**
 * A game with all that the app knows of it. It knows nothing of pages or of storage.
 *
 * In a played game the main line is what was played, and only play changes it. Analysis goes into variations.
 */
export class OpenGame implements GameContent {
  game: Game;
  readonly tags: Map<string, string>;
  playedPlies: number | null;
  readonly view: GameView;
  id: string = newId();
  /** What links and records know it by, if it was stored before they carried ids. */
  alias: string | undefined;
  /** The fingerprints of its versions in formats 1 and 2, whose links and records carry no removals. */
  versions: readonly string[] = [];
  removals: Removals = new Removals();
  /** Of the stored copy that this one grew from; 0 if there is none. */
  revision = 0;
  /** When it last changed, or 0 if it never has. Each change gets a later time. */
  edited = 0;
  /** In a game by link, the seat that is played in this browser. */
  ownSeat: Seat | null = null;
  clock: GameClock | null = null;
  reviewed: readonly StoredMove[] = [];

  constructor({ game, tags }: GameRecord, playedPlies: number | null = null) {
    // The tag is kept only as a claim. A result that the moves show must go when they do.
    if (tags.has("Result") && game.mainLine().at(-1)?.position.places) tags.set("Result", "*");
    this.game = withoutRepeats(game);
    this.tags = tags;
    this.playedPlies = playedPlies;
    this.view = { current: this.game.current, orientation: 0, followsPlay: true };
    settle(this);
  }

  /** Seats the players, with the first person's home at the bottom left. */
  static from(start: Position, levels: readonly number[] = []): OpenGame {
    const open = new OpenGame({ game: new Game(start), tags: new Map() }, levels.length > 0 ? 0 : null);
    open.view.orientation = Math.max(0, levels.indexOf(0));
    for (const [seat, level] of levels.entries()) {
      if (level > 0) open.tags.set(seatName(seat), nameOfLevel(level));
    }
    return open;
  }

  get variant(): Variant {
    return this.game.root.position.variant;
  }

  get isPlayed(): boolean {
    return this.playedPlies !== null;
  }

  get isByLink(): boolean {
    return this.tags.has(BY_LINK);
  }

  /** Whether it is a board that nobody has touched. */
  get isBlank(): boolean {
    return this.edited === 0 && this.game.root.children.length === 0;
  }

  /** By seat; empty for one that has none. */
  get names(): string[] {
    return seatsOf(this.variant).map((seat) => this.tags.get(seatName(seat)) ?? "");
  }

  get levels(): number[] {
    return this.names.map((name, seat) => (this.tags.get(typeTag(seat)) === "human" ? 0 : levelOfName(name)));
  }

  /** Where play goes on. */
  get end(): GameNode {
    return endOf(this);
  }

  get mainLine(): GameNode[] {
    return mainLineOf(this);
  }

  /** With the cursor on the move shown. */
  get record(): GameRecord {
    return { game: recordedTree(this, this.view.current), tags: this.tags };
  }

  /** From the root to the end. */
  get line(): GameNode[] {
    return this.game.lineTo(this.end);
  }

  get moves(): Move[] {
    return this.game.pathTo(this.end);
  }

  get places(): readonly number[] | null {
    return placesOfRecord({ game: new Game(this.end.position), tags: this.tags });
  }

  /** A result that the record gives and the moves do not show, as for a game given up. */
  get claimedResult(): string | undefined {
    const result = this.tags.get("Result");
    return result === "*" ? undefined : result;
  }

  /** Makes a change, notes what it removed, and dates it. A change that goes on typing removes only a draft. */
  change(make: (open: OpenGame) => unknown, isTyping = false): void {
    const before = factsOf(this);
    make(this);
    settle(this);
    this.removals.record(before, factsOf(this), isTyping);
    this.show(this.game.pathTo(this.view.current));
    this.touch();
  }

  touch(time: number = Date.now()): void {
    this.edited = Math.max(time, this.edited + 1);
  }

  /** Shows the move at a path, or the nearest that there is. */
  show(path: readonly Move[]): void {
    this.view.current = this.game.nodeAt(path);
  }

  /** The move shown stays, unless it follows play. */
  setFacts(facts: readonly Fact[]): void {
    const { view } = this;
    const path = view.followsPlay && view.current === this.end ? undefined : this.game.pathTo(view.current);
    applyFacts(this, facts);
    this.show(path ?? this.moves);
  }

  /** Names a person. */
  rename(seat: Seat, name: string): void {
    if (name) this.tags.set(seatName(seat), name);
    else this.tags.delete(seatName(seat));
    if (levelOfName(name) > 0) this.tags.set(typeTag(seat), "human");
    else this.tags.delete(typeTag(seat));
  }

  play(move: Move): void {
    this.endAt(findOrAdd(this.game, this.end, resolveMove(this.end.position, move)));
  }

  /** Makes these the moves that were played. Any others stay, as a variation. */
  setPlayedMoves(moves: readonly Move[]): void {
    const { game } = this;
    this.endAt(moves.reduce((node, move) => findOrAdd(game, node, move), game.root));
  }

  /** The moves stay as a variation if they have notes, or if they ended the game. */
  takeBackTo(target: GameNode): void {
    if (!this.places && !this.hasNotesAfter(target)) for (const child of [...target.children]) this.game.remove(child);
    this.endAt(target);
  }

  /** Goes on for the other places, under `play-on=on`. */
  playOn(): void {
    this.tags.delete("Termination");
    this.setFacts([...factsOf(this).values(), { kind: "play-on", node: this.game.root, values: [] }]);
    this.endAt(this.end);
  }

  /** Adds a move in analysis, or finds it, and shows it. */
  explore(move: Move): void {
    this.view.current = findOrAdd(this.game, this.view.current, move);
  }

  wasPlayed(node: GameNode): boolean {
    return this.isPlayed && this.line[node.ply] === node;
  }

  /** Makes a variation the main line, or in a played game the first of the alternatives to it. */
  promote(node: GameNode): void {
    const { end } = this;
    this.game.promote(node);
    if (this.isPlayed) this.game.promote(end);
  }

  canPromote(node: GameNode): boolean {
    const isBehindAnother = (step: GameNode): boolean => {
      const siblings = step.parent?.children ?? [];
      return siblings.slice(0, siblings.indexOf(step)).some((sibling) => !this.wasPlayed(sibling));
    };
    return this.game.lineTo(node).some(isBehindAnother);
  }

  /** The position before the last move that was chosen at this screen, if it may be taken back. */
  get beforeLastChoice(): GameNode | undefined {
    const { levels, ownSeat } = this;
    for (let node = this.end; node.parent; node = node.parent) {
      const { move, parent } = node;
      const mover = moverOf(move as Move, parent.position.turn);
      if (move?.kind !== "pass" && levels[mover] === 0) return (ownSeat ?? mover) === mover ? parent : undefined;
    }
    return undefined;
  }

  /** The review, as far as the main line is still the one that was reviewed. */
  review(): Map<GameNode, StoredMove> {
    const nodes = this.mainLine.filter(({ move }) => move?.kind === "move");
    const valid = new Map<GameNode, StoredMove>();
    for (const [index, reviewed] of this.reviewed.entries()) {
      const node = nodes[index];
      if (node?.ply !== reviewed.ply || !node.move || formatMove(node.move) !== reviewed.move) break;
      valid.set(node, reviewed);
    }
    return valid;
  }

  private endAt(node: GameNode): void {
    const { end, tags } = this;
    if (node !== end) {
      noteEnding(end, [tags.get("Result"), tags.get("Termination")]);
      clearEnding(tags);
    }
    this.game.promote(node);
    this.playedPlies = node.ply;
    this.view.current = node;
  }

  private hasNotesAfter({ ply, children }: GameNode): boolean {
    const isNoted = (node: GameNode): boolean =>
      node.comments.length + node.glyphs.length > 0 || node.children.length > 1;
    return children.length > 1 || this.end.children.length > 0 || this.line.slice(ply + 1).some(isNoted);
  }
}
