import {
  Game,
  type GameNode,
  type Move,
  type Position,
  parseVariant,
  type Seat,
  sameMove,
  seatName,
  startPosition,
  type Variant,
} from "@halma/core";
import { fail } from "@halma/core/errors";
import { variantWith } from "@halma/core/rules";
import { parseRecord } from "@halma/notation";
import { isSolution, textsOf } from "@halma/notation/diagram";
import { parseFreePosition, parseInlinePosition } from "@halma/notation/reading";
import type { Words } from "./words/en.js";

/** The attributes that decide which game is on the board. */
export interface GameSource {
  readonly variant: string;
  readonly position?: string;
  readonly record?: string;
  readonly isPuzzle?: boolean;
  readonly isDiagram?: boolean;
  readonly drawsLots?: boolean;
}

/** One game on the board, and where the visitor is in it. It knows nothing of the page. */
export class Session {
  readonly game: Game;
  readonly tags: ReadonlyMap<string, string> = new Map();
  /** In a diagram `game` only holds the pieces, and must not be played. */
  readonly isDiagram: boolean;
  readonly hasRecord: boolean = false;
  readonly drewLots: boolean = false;
  /** Whether a move has been played here. */
  hasPlayed = false;
  /** Whether engines and forced passes go ahead. They wait while the visitor looks back. */
  isLive = true;
  /** In a puzzle: the visitor's seat, where they start, and the furthest that they have come. */
  puzzle: { seat: Seat; firstPly: number; reached: GameNode } | undefined;

  /** Throws if any part cannot be read, so that the caller can keep the game that it has. */
  constructor(source: GameSource) {
    const { position: positionText = "", record = "", isPuzzle, isDiagram = false, drawsLots = false } = source;
    const given = source.variant.trim() ? parseVariant(source.variant) : undefined;
    let variant = given ?? parseVariant();
    this.isDiagram = isDiagram;
    if (isDiagram) {
      if (/[a-z]\d+-/i.test(record)) fail("no-game", "a diagram has no game, so it takes no moves");
      this.game = new Game(parseFreePosition(positionText.trim() || record, variant));
      return;
    }
    this.hasRecord = record.trim() !== "";
    this.drewLots = drawsLots && !this.hasRecord && !positionText.trim();
    if (this.drewLots) {
      const first = seatName(Math.floor(Math.random() * variant.players));
      variant = variantWith(variant, { first });
    }
    const start = (played?: Variant): Position =>
      positionText.trim() ? parseInlinePosition(positionText, played) : startPosition(played ?? variant);
    const read = this.hasRecord ? parseRecord(record, { variant, start }) : undefined;
    this.game = read?.game ?? new Game(start(this.drewLots ? variant : given));
    if (read) this.tags = read.tags;
    if (isPuzzle && this.game.root.children.length === 0)
      fail("bad-puzzle", "a puzzle needs a record with its solution");
    if (isPuzzle) this.puzzle = { seat: 0, firstPly: 0, reached: this.game.root };
  }

  /** Shows the main line's move `ply`: by default the last, and in a puzzle none. The puzzle starts there. */
  open(ply: number | null): void {
    const line = this.game.mainLine();
    const last = line.length - (this.puzzle ? 2 : 1);
    const node = line[Math.min(ply ?? (this.puzzle ? 0 : last), last)];
    this.game.goTo(node);
    this.puzzle &&= { seat: node.position.turn, firstPly: node.ply, reached: node };
    this.isLive = true;
  }

  get isSolved(): boolean {
    return this.puzzle?.reached.children.length === 0;
  }

  get hasNext(): boolean {
    return this.childrenOf(this.game.current).length > 0;
  }

  /** An unsolved puzzle keeps its next moves and its variations secret. */
  childrenOf(node: GameNode): readonly GameNode[] {
    if (!this.puzzle || this.isSolved) return node.children;
    return this.game.lineTo(this.puzzle.reached).filter(({ parent }) => parent === node);
  }

  /** Moves along the line that is shown, as near to `ply` as it goes. */
  goTo(ply: number): void {
    const { game } = this;
    while (game.current.ply > ply && game.undo());
    while (game.current.ply < ply && this.hasNext) game.redo();
    this.show(game.current);
  }

  show(node: GameNode): void {
    // Walking back first makes the line that is being left the one that Forward returns along.
    while (this.game.undo());
    this.game.goTo(node);
    this.isLive = this.childrenOf(node).length === 0;
  }

  /** In a puzzle: the record's own comment on the start or on the visitor's last move, or else the usual words. */
  puzzleNote(words: Words): string | undefined {
    const { puzzle } = this;
    const { current } = this.game;
    if (!puzzle) return undefined;
    const isStart = current.ply <= puzzle.firstPly;
    const own = isStart || current.parent?.position.turn === puzzle.seat ? current : current.parent;
    const comment = textsOf(own?.comments ?? []).join(" ");
    if (this.isSolved) return current.position.places ? `${words.solved} ${comment}` : comment;
    return comment || (isStart ? words.find : words.right);
  }

  /** Whether a move would stray from an unsolved puzzle's solutions. */
  isMistake(move: Move): boolean {
    const isRight = (child: GameNode): boolean =>
      isSolution(child) && child.move !== null && sameMove(child.move, move);
    return this.puzzle !== undefined && !this.isSolved && !this.game.current.children.some(isRight);
  }

  /** A new move branches off a record or an analysis. In plain play it replaces what was taken back. */
  play(move: Move, keepsLines: boolean): GameNode {
    const { game, puzzle } = this;
    const before = game.current;
    const node = game.play(move);
    if (!keepsLines && !this.hasRecord) for (const old of [...before.children]) if (old !== node) game.remove(old);
    if (puzzle && !this.isSolved && !game.lineTo(puzzle.reached).includes(node)) puzzle.reached = node;
    this.isLive = this.hasPlayed = true;
    return node;
  }
}
