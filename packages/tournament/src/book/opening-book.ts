import { type GameNode, type Move, type Position, play, sameMove, startPosition, type Variant } from "@halma/core";
import { normalFormOf, normalVariantOf, sameRules, sideCount } from "@halma/core/rules";
import { formatMove, formatPosition, parseMove } from "@halma/notation";

/** What the engine makes of a move, as in a line of its analysis. */
interface Verdict {
  readonly lead: number;
  readonly winChances: readonly number[];
}

export interface BookMove<Written = Move> extends Verdict {
  readonly move: Written;
  /** How long the book's best line is from here, with this move. The verdict is the one at its end. */
  readonly plies: number;
}

/** By the text of a position's normal form: its moves there, in the order of its own search. */
export type BookEntries = Map<string, readonly BookMove<string>[]>;

/** How a line left the book. */
export interface BookExit {
  /** The move from the line's last position in the book. */
  readonly node: GameNode;
  /** The book's best, if the move is not one of the book's at all. */
  readonly instead?: Move;
}

/** A way from the start. */
interface BookLine {
  readonly moves: readonly Move[];
  readonly end: Position;
  /** In moves of lead: what its choices give away, in all and at most. */
  readonly concessions: number;
  readonly worstLoss: number;
}

/** Even a move that looks as good as the first choice counts as giving away this much. */
const SECOND_CHOICE = 0.2;
/** A line that gives away more in one move is no fair opening. */
const MAX_OPENING_LOSS = 0.3;

const keyOf = (position: Position): string => formatPosition(normalFormOf(position).position);

/** Best play is the likelier to take a line, the less that gives away and the shorter it is. */
const remotenessOf = ({ moves, concessions }: BookLine): number => concessions * (moves.length + 1);

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

/** A verdict, changed by as much as another has. */
function shifted<Some extends Verdict>(verdict: Some, before: Verdict, after: Verdict): Some {
  const shift = (chance: number, seat: number): number =>
    rounded(Math.min(1, Math.max(0, chance + after.winChances[seat] - before.winChances[seat])), 4);
  return {
    ...verdict,
    lead: rounded(verdict.lead + after.lead - before.lead, 2),
    winChances: verdict.winChances.map(shift),
  };
}

const inOrder = <Some extends Verdict>(moves: readonly Some[], { turn }: Position): Some[] =>
  moves.toSorted((a, b) => b.winChances[turn] - a.winChances[turn] || b.lead - a.lead);

/** The engine's verdicts on a variant's openings. Transpositions and mirror images share an entry. */
export class OpeningBook {
  constructor(
    readonly variant: Variant,
    /** For each position's search. */
    readonly nodes: number,
    /** How far its main line is to go, and any other may. */
    public rounds: number,
    readonly entries: BookEntries = new Map(),
  ) {}

  fits(variant: Variant): boolean {
    return sameRules(normalVariantOf(variant), normalVariantOf(this.variant));
  }

  /** Best first. Of two moves that mirror each other it has one. */
  movesAt(position: Position): BookMove[] {
    const { position: normal, fromNormal, seatOf } = normalFormOf(position);
    return inOrder(this.entries.get(formatPosition(normal)) ?? [], normal).map((entry) => ({
      ...entry,
      move: fromNormal(parseMove(entry.move, normal)),
      winChances: entry.winChances.map((_, seat) => entry.winChances[seatOf(seat)]),
    }));
  }

  /** A move, and the best play after it for as long as the book knows any. */
  lineAfter(position: Position, move: Move): Move[] {
    const after = play(position, move);
    const [best] = this.movesAt(after);
    return [move, ...(best ? this.lineAfter(after, best.move) : [])];
  }

  /** Nothing if the line never was in the book, or still is. */
  exitOf(line: readonly GameNode[]): BookExit | undefined {
    const last = line.findLast(({ position }) => this.entries.has(keyOf(position)));
    const node = last && line[line.indexOf(last) + 1];
    if (!last || !node?.move) return undefined;
    const { toNormal } = normalFormOf(last.position);
    const played = toNormal(node.move);
    const known = this.movesAt(last.position);
    return known.some(({ move }) => sameMove(toNormal(move), played)) ? { node } : { node, instead: known[0].move };
  }

  /** Adds positions with their best moves, and passes their verdicts up to the moves that lead there. */
  add(analysed: readonly (readonly [Position, readonly Omit<BookMove, "plies">[]])[]): void {
    for (const [position, moves] of analysed) {
      const { position: normal, toNormal, seatOf } = normalFormOf(position);
      const entry = moves.map(({ move, lead, winChances }) => ({
        move: formatMove(toNormal(move)),
        lead,
        winChances: winChances.map((_, seat) => winChances[seatOf(seat)]),
        plies: 1,
      }));
      const distinct = entry.filter(({ move }, index) => entry.findIndex((other) => other.move === move) === index);
      this.entries.set(formatPosition(normal), distinct);
    }
    this.backUp(startPosition(this.variant), new Set());
  }

  /** The positions that are still to be analysed, likeliest first. Of the main line, or of all. */
  frontier(isMainOnly: boolean): Position[] {
    const lines = this.openEnds(this.variant).filter(({ concessions }) => !isMainOnly || concessions === 0);
    return lines.flatMap(({ end }) => (end.round <= this.rounds ? end : []));
  }

  /** The sound lines, each to where the book ends, for a variant that it fits. None is the beginning of another. */
  openings(variant: Variant): BookLine[] {
    return this.openEnds(variant).filter(({ worstLoss }) => worstLoss <= MAX_OPENING_LOSS);
  }

  /** Returns the position's best move, if it has an entry. */
  private backUp(position: Position, settled: Set<string>): BookMove<string> | undefined {
    const { position: normal } = normalFormOf(position);
    const key = formatPosition(normal);
    const entry = this.entries.get(key);
    if (!entry || settled.has(key)) return entry && inOrder(entry, normal)[0];
    settled.add(key);
    const deepened = entry.map(({ move, lead }) => {
      const reply = this.backUp(play(normal, parseMove(move, normal)), settled);
      if (!reply) return undefined;
      // With more sides, the next one's lead does not tell the mover's.
      const backed = [reply.lead - 1, -reply.lead][sideCount(this.variant) - 1] ?? lead;
      return { move, lead: rounded(backed, 2), winChances: reply.winChances, plies: reply.plies + 1 };
    });
    // A move that has not been followed stays as far behind the first as the search found it.
    const updated = entry.map((own, index) => deepened[index] ?? shifted(own, entry[0], deepened[0] ?? entry[0]));
    this.entries.set(key, updated);
    return inOrder(updated, normal)[0];
  }

  /** The best line to each open position that is one move beyond the book, likeliest first. */
  private openEnds(variant: Variant): BookLine[] {
    const ends: BookLine[] = [];
    let lines: BookLine[] = [{ moves: [], end: startPosition(variant), concessions: 0, worstLoss: 0 }];
    while (lines.length > 0) {
      const longer = new Map<string, BookLine>();
      for (const line of lines) {
        const choices = this.movesAt(line.end);
        if (choices.length === 0) ends.push(line);
        for (const [rank, { move, lead }] of choices.entries()) {
          const loss = Math.max(0, choices[0].lead - lead);
          const concessions = line.concessions + loss + (rank > 0 ? SECOND_CHOICE : 0);
          const end = play(line.end, move);
          const key = keyOf(end);
          if (end.places || (longer.get(key)?.concessions ?? Number.POSITIVE_INFINITY) <= concessions) continue;
          longer.set(key, {
            moves: [...line.moves, move],
            end,
            concessions,
            worstLoss: Math.max(line.worstLoss, loss),
          });
        }
      }
      lines = [...longer.values()];
    }
    return ends.sort((a, b) => remotenessOf(a) - remotenessOf(b));
  }
}
