import { formatLoggedRecord, type LoggedGame } from "../log/logged-game.js";

export type NotableKind = "shortest" | "closest" | "longest-chain";

export interface NotableGame {
  readonly kind: NotableKind;
  readonly id: number;
  /** Its moves, the winner's margin in moves, or the chain's jumps. */
  readonly value: number;
  /** The move that is worth seeing. */
  readonly ply: number;
  readonly record: string;
}

const KINDS: readonly NotableKind[] = ["shortest", "closest", "longest-chain"];

/** Keeps the games worth a look. Of equals it keeps the lowest id, so the order in which they come does not matter. */
export class Notables {
  private readonly best = new Map<NotableKind, { game: LoggedGame; value: number; ply: number }>();

  /** `margin` is asked only if the answer could matter. */
  consider(game: LoggedGame, margin: () => number | null): void {
    const { moves } = game;
    if (game.termination === "finished") {
      this.offer("shortest", game, moves.length, moves.length);
      const value = this.wouldTake("closest", game, 1) ? margin() : null;
      if (value) this.offer("closest", game, value, moves.length);
    }
    for (const [index, move] of moves.entries()) {
      // A square and its dash take at least three characters, so most moves need no closer look.
      if (move.length > 7 && this.wouldTake("longest-chain", game, Math.floor((move.length - 2) / 3))) {
        const jumps = move.split("-").length - 1;
        if (jumps > 1) this.offer("longest-chain", game, jumps, index + 1);
      }
    }
  }

  list(): NotableGame[] {
    return KINDS.flatMap((kind) => {
      const { game, value = 0, ply = 0 } = this.best.get(kind) ?? {};
      return game ? [{ kind, id: game.id, value, ply, record: formatLoggedRecord(game) }] : [];
    });
  }

  private wouldTake(kind: NotableKind, { id }: LoggedGame, value: number): boolean {
    const held = this.best.get(kind);
    if (!held) return true;
    if (value === held.value) return id < held.game.id;
    return kind === "longest-chain" ? value > held.value : value < held.value;
  }

  private offer(kind: NotableKind, game: LoggedGame, value: number, ply: number): void {
    if (this.wouldTake(kind, game, value)) this.best.set(kind, { game, value, ply });
  }
}
