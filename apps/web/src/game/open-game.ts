import type { ReportedMove } from "@halma/analysis";
import { Game, type GameNode, type Move, type Position, type Seat, seatName, type Variant } from "@halma/core";
import { seatsOf } from "@halma/core/internal";
import { formatMove, type GameRecord } from "@halma/notation";

/** `randomUUID` is missing on plain http. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36).padStart(7, "0")).join("");

/** A game with all that the app knows of it. It knows nothing of pages or of storage. */
export class OpenGame implements GameRecord {
  readonly game: Game;
  readonly tags: Map<string, string>;
  id: string = newId();
  /** Of the stored copy that this one grew from; 0 if there is none. */
  revision = 0;
  /** When it last changed, or 0 if it never has. Each change gets a later time. */
  edited = 0;
  /** By seat: an engine's level, or 0 for a person. */
  levels: readonly number[];
  orientation: Seat = 0;
  /** The last move that was played in earnest. Analysis may go beyond it, or branch off before it. */
  playedTo: GameNode | null = null;
  reviewed: readonly ReportedMove[] = [];

  constructor({ game, tags }: GameRecord) {
    this.game = game;
    this.tags = tags;
    this.levels = seatsOf(this.variant).map(() => 0);
    // A result that the moves give must not outlive them.
    if (this.end.position.places) tags.delete("Result");
  }

  /** Seats the players, with the first person's home at the bottom left. */
  static from(start: Position, levels?: readonly number[]): OpenGame {
    const open = new OpenGame({ game: new Game(start), tags: new Map() });
    open.levels = levels ?? open.levels;
    open.orientation = Math.max(0, open.levels.indexOf(0));
    for (const [seat, level] of open.levels.entries()) {
      if (level > 0) open.tags.set(seatName(seat), `Halma level ${level}`);
    }
    return open;
  }

  get variant(): Variant {
    return this.game.root.position.variant;
  }

  /** Where play goes on. */
  get end(): GameNode {
    return this.playedTo ?? this.game.mainLine().at(-1) ?? this.game.root;
  }

  playInEarnest(move: Move): void {
    this.game.goTo(this.end);
    this.playedTo = this.game.play(move);
    this.game.promote(this.playedTo);
  }

  /** The position before the last move that a person chose, if there is one. */
  get beforeLastChoice(): GameNode | undefined {
    for (let node = this.end; node.parent; node = node.parent) {
      const { move, parent } = node;
      const seat = move && "seat" in move ? move.seat : parent.position.turn;
      if (move?.kind !== "pass" && this.levels[seat] === 0) return parent;
    }
    return undefined;
  }

  /** The moves go, unless there are notes or variations on them to keep. */
  takeBackTo(target: GameNode): void {
    const undone = this.game.lineTo(this.end).slice(target.ply + 1);
    const isBare = ({ comments, glyphs, children }: GameNode, index: number): boolean =>
      comments.length + glyphs.length === 0 && children.every((child) => child === undone[index + 1]);
    this.playedTo = target;
    this.game.goTo(target);
    if (undone.length > 0 && undone.every(isBare)) this.game.remove(undone[0]);
  }

  /** A move in analysis. It leaves the game that was played where it stands. */
  explore(move: Move): void {
    if (this.levels.some((level) => level > 0)) this.playedTo ??= this.end;
    this.game.play(move);
  }

  /** Deletes a move and all that follows it. The function that it returns puts them back. */
  remove(node: GameNode): () => void {
    const { game, playedTo } = this;
    const parent = node.parent ?? game.root;
    const wasMain = game.mainLine().includes(node);
    if (playedTo && game.lineTo(playedTo).includes(node)) this.playedTo = parent;
    game.remove(node);
    return () => {
      if (game.nodeAt(game.pathTo(parent)) !== parent) return;
      const copies = new Map([[parent, parent]]);
      const waiting = [node];
      for (const old of waiting) {
        const { comments, leadingComments, glyphs, move } = old;
        const above = old.parent && copies.get(old.parent);
        if (above && move) copies.set(old, Object.assign(game.add(above, move), { comments, leadingComments, glyphs }));
        waiting.push(...old.children);
      }
      const copy = copies.get(node) ?? parent;
      if (wasMain) game.promote(copy);
      if (playedTo && this.playedTo === parent) this.playedTo = copies.get(playedTo) ?? parent;
      game.goTo(copy);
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
}
