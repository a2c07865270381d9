import type { ReportedMove } from "@halma/analysis";
import {
  Game,
  type GameNode,
  type Move,
  type Position,
  type Seat,
  sameMove,
  seatName,
  type Variant,
} from "@halma/core";
import { moverOf, seatsOf } from "@halma/core/rules";
import { formatMove, type GameRecord } from "@halma/notation";
import { placesOfRecord } from "@halma/notation/reading";
import { levelOfName, nameOfLevel } from "../ui/engine-names.js";

/** `randomUUID` is missing on plain http. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36).padStart(7, "0")).join("");

/** The tag that names a game which is played by sending its link, so that each link updates the same saved game. */
export const BY_LINK = "Correspondence";

export function beginByLink(open: OpenGame): OpenGame {
  open.tags.set(BY_LINK, open.id.slice(0, 12));
  return open;
}

/** Copies a move, with its notes and all that follows it, to under `parent`. */
function graft(game: Game, parent: GameNode, node: GameNode): GameNode {
  const copies = new Map([[node.parent, parent]]);
  const waiting = [node];
  for (const old of waiting) {
    const { comments, leadingComments, glyphs, move } = old;
    const above = copies.get(old.parent);
    if (above && move) copies.set(old, Object.assign(game.add(above, move), { comments, leadingComments, glyphs }));
    waiting.push(...old.children);
  }
  return copies.get(node) ?? parent;
}

/** A game with all that the app knows of it. It knows nothing of pages or of storage. */
export class OpenGame implements GameRecord {
  readonly game: Game;
  readonly tags: Map<string, string>;
  id: string = newId();
  /** Of the stored copy that this one grew from; 0 if there is none. */
  revision = 0;
  /** When it last changed, or 0 if it never has. Each change gets a later time. */
  edited = 0;
  /** What it was stored as, each time that another tab's change made it a copy. */
  readonly forkedFrom: { readonly id: string; readonly revision: number }[] = [];
  orientation: Seat = 0;
  /** Whether the main line is being played in earnest. Analysis then leaves it as it is. */
  isPlayed = false;
  reviewed: readonly ReportedMove[] = [];

  constructor({ game, tags }: GameRecord) {
    this.game = game;
    this.tags = tags;
  }

  /** Seats the players, with the first person's home at the bottom left. */
  static from(start: Position, levels: readonly number[] = []): OpenGame {
    const open = new OpenGame({ game: new Game(start), tags: new Map() });
    open.isPlayed = levels.length > 0;
    open.orientation = Math.max(0, levels.indexOf(0));
    for (const [seat, level] of levels.entries()) {
      if (level > 0) open.tags.set(seatName(seat), nameOfLevel(level));
    }
    return open;
  }

  get variant(): Variant {
    return this.game.root.position.variant;
  }

  /** By seat; empty for one that has none. */
  get names(): string[] {
    return seatsOf(this.variant).map((seat) => this.tags.get(seatName(seat)) ?? "");
  }

  get levels(): number[] {
    return this.names.map(levelOfName);
  }

  /** Where play goes on. */
  get end(): GameNode {
    return this.game.mainLine().at(-1) ?? this.game.root;
  }

  get places(): readonly number[] | null {
    return placesOfRecord(this);
  }

  /** Makes a change. What the tags say of the game's end does not outlive that end. */
  change(make: (open: OpenGame) => unknown): void {
    const { end } = this;
    make(this);
    if (this.end !== end) for (const name of ["Result", "Termination"]) this.tags.delete(name);
    this.edited = Math.max(Date.now(), this.edited + 1);
  }

  playInEarnest(move: Move): void {
    this.isPlayed = true;
    this.game.goTo(this.end);
    this.game.play(move);
  }

  /** A move in analysis. */
  explore(move: Move): void {
    if (this.isPlayed && this.game.current === this.end) this.game.goTo(this.twinOf(this.end));
    this.game.play(move);
  }

  /** The position before the last move that a person chose, if there is one. */
  get beforeLastChoice(): GameNode | undefined {
    const { levels } = this;
    for (let node = this.end; node.parent; node = node.parent) {
      const { move, parent } = node;
      if (move && move.kind !== "pass" && levels[moverOf(move, parent.position.turn)] === 0) return parent;
    }
    return undefined;
  }

  /** Whether there are notes or variations on the moves after a node of the main line. */
  hasNotesAfter({ ply, children }: GameNode): boolean {
    const isNoted = (node: GameNode): boolean =>
      node.comments.length + node.glyphs.length > 0 || node.children.length > 1;
    return (
      children.length > 1 ||
      this.game
        .mainLine()
        .slice(ply + 1)
        .some(isNoted)
    );
  }

  /** Moves with notes on them stay, as a variation. That takes a move to vary, so not at the start. */
  takeBackTo(target: GameNode): void {
    const { game } = this;
    const keeper = target.parent && this.hasNotesAfter(target) ? this.twinOf(target) : undefined;
    for (const child of [...target.children]) {
      if (keeper) graft(game, keeper, child);
      game.remove(child);
    }
    game.goTo(target);
  }

  /** Deletes a move and all that follows it. The function that it returns puts them back. */
  remove(node: GameNode): () => void {
    const { game } = this;
    const parent = node.parent ?? game.root;
    const wasMain = game.mainLine().includes(node);
    game.remove(node);
    const { end } = this;
    return () => {
      if (game.nodeAt(game.pathTo(parent)) !== parent) return;
      const isAsLeft = this.end === end;
      const copy = graft(game, parent, node);
      if (wasMain && isAsLeft) game.promote(copy);
      if (game.current === parent) game.goTo(copy);
    };
  }

  /** The review, as far as the main line is still the one that was reviewed. */
  review(): Map<GameNode, ReportedMove> {
    const nodes = this.game.mainLine().filter(({ move }) => move?.kind === "move");
    const valid = new Map<GameNode, ReportedMove>();
    for (const [index, reviewed] of this.reviewed.entries()) {
      const node = nodes[index];
      if (node?.ply !== reviewed.ply || !node.move || formatMove(node.move) !== reviewed.move) break;
      valid.set(node, reviewed);
    }
    return valid;
  }

  /** A variation that repeats a move: the one way for a record to go on from a move without extending its line. */
  private twinOf(node: GameNode): GameNode {
    const { parent, move } = node;
    if (!parent || !move) return node;
    const twin = parent.children.find((other) => other !== node && other.move && sameMove(other.move, move));
    return twin ?? this.game.add(parent, move);
  }
}
