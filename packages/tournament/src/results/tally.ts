import { createError, quote } from "@halma/core/errors";
import { seatOfLetter, sideOf } from "@halma/core/rules";
import { HashSet, hashOfTexts } from "../hash-set.js";
import { checkFitsSeats, type ForfeitReason, type LoggedGame, startOf, type Termination } from "../log/logged-game.js";
import { Schedule, type Seating } from "../play/schedule.js";
import { parseEngine } from "../settings/engine-spec.js";
import type { TournamentSettings } from "../settings/tournament.js";
import { Crosstable, pairIndex } from "../stats/match.js";
import { evaluateSprt, type SprtState } from "../stats/sprt.js";
import { marginOf } from "./margin.js";
import { Notables } from "./notables.js";
import { RankTable, ranksOf } from "./rank-table.js";

export interface EngineTotals {
  readonly name: string;
  games: number;
  /** Games that it won outright. */
  wins: number;
  /** How often it took each place, in games that ended. */
  readonly places: number[];
  readonly forfeits: Record<ForfeitReason, number>;
  /** The forfeit in its earliest game. */
  firstForfeit: { readonly game: number; readonly detail: string; readonly publicText: string } | null;
}

/** A margin costs more than a fast game, so the closest game is looked for among the first ones only. */
const GAMES_WITH_MARGINS = 200;

/** Whether a game was played by a version of a bot that has been resubmitted or withdrawn since. */
export function isReplaced({ id, seats }: LoggedGame, { replaced = [] }: TournamentSettings): boolean {
  return replaced.some(({ name, beforeId }) => id < beforeId && seats.includes(name));
}

/** A tournament's totals, derived from its logged games alone, in memory that hardly grows with their number. */
export class Tally {
  games = 0;
  moves = 0;
  dead = 0;
  /** Games that are in the log, but do not count. */
  replaced = 0;
  readonly schedule: Schedule;
  readonly rankTable: RankTable;
  readonly crosstable: Crosstable;
  readonly engines: readonly EngineTotals[];
  readonly terminations: Map<Termination, number> = new Map();
  /** By number of moves: how many games that ended had that many. */
  readonly lengths: Map<number, number> = new Map();
  readonly distinctGames: HashSet = new HashSet();
  readonly notables: Notables = new Notables();
  /** In a match of two engines for two sides: the pentanomial counts. */
  readonly pairs: [number, number, number, number, number] | null;

  constructor(readonly settings: TournamentSettings) {
    this.schedule = new Schedule(settings);
    this.rankTable = new RankTable(this.schedule);
    this.crosstable = new Crosstable(settings.engines.length);
    this.pairs = this.schedule.gamesPerCycle === 2 ? [0, 0, 0, 0, 0] : null;
    this.engines = settings.engines.map((text) => ({
      name: parseEngine(text).name,
      games: 0,
      wins: 0,
      places: Array(this.schedule.sides).fill(0),
      forfeits: { "illegal-move": 0, timeout: 0, crash: 0, memory: 0 },
      firstForfeit: null,
    }));
  }

  /** Returns false for a game that has been counted already. Throws for one that is not of this tournament. */
  add(game: LoggedGame): boolean {
    if (isReplaced(game, this.settings)) {
      this.replaced++;
      return true;
    }
    const slot = this.slotOf(game);
    if (this.rankTable.has(slot)) return false;
    const engines = this.schedule.seatingOf(slot);
    const ranks = ranksOf(game);
    this.rankTable.set(slot, ranks);
    this.crosstable.add({ engines, ranks });
    this.games++;
    this.moves += game.moves.length;
    this.distinctGames.add(hashOfTexts([game.start, ...game.moves]));
    increment(this.terminations, game.termination);
    if (game.dead) this.dead++;
    if (game.places) increment(this.lengths, game.moves.length);
    this.notables.consider(game, () => (slot < GAMES_WITH_MARGINS ? marginOf(game) : null));
    this.credit(game, engines, ranks);
    if (this.pairs && this.rankTable.has(slot ^ 1))
      this.pairs[pairIndex(this.rankTable.resultsOf(game.opening).flat())]++;
    return true;
  }

  sprt(): SprtState | null {
    return this.pairs && this.settings.sprt && evaluateSprt(this.pairs, this.settings.sprt);
  }

  private slotOf(game: LoggedGame): number {
    const { id, seats } = game;
    const { games, firstId = 0 } = this.settings;
    const refuse = (reason: string): never => {
      throw createError("foreign-game", `game ${id} is not of this run: ${reason}`);
    };
    const refuseSeats = (): never => refuse(`it seats ${quote(seats.join(", "))}`);
    if (game.variant !== this.settings.variant) refuse(`its variant is ${quote(game.variant)}`);
    // An id from before the last change of entries is a place in an earlier schedule.
    const slot =
      id >= firstId ? id - firstId : (this.schedule.slotOf(game.opening, this.seatingOf(game)) ?? refuseSeats());
    if (slot >= games) refuse(`the run has ${games} games`);
    if (game.opening !== this.schedule.openingOf(slot)) refuse(`its opening is ${game.opening}`);
    const { variant } = startOf(game);
    const engines = this.schedule.seatingOf(slot);
    const isSeated = (name: string, seat: number): boolean =>
      name === this.engines[engines[sideOf(variant, seat)]].name;
    if (seats.length !== variant.players || !seats.every(isSeated)) refuseSeats();
    checkFitsSeats(game);
    return slot;
  }

  private seatingOf({ seats }: LoggedGame): Seating {
    return seats.slice(0, this.schedule.sides).map((seat) => this.engines.findIndex(({ name }) => name === seat));
  }

  private credit(game: LoggedGame, engines: Seating, ranks: readonly number[]): void {
    for (const [side, engine] of engines.entries()) {
      const totals = this.engines[engine];
      if (engines.indexOf(engine) === side) totals.games++;
      if (!game.places) continue;
      totals.places[ranks[side]]++;
      if (ranks.every((rank, other) => other === side || rank > ranks[side])) totals.wins++;
    }
    for (const { seat, reason, detail = reason, publicText = "forfeited" } of game.forfeits) {
      const totals = this.engines[engines[seatOfLetter(seat) % engines.length]];
      totals.forfeits[reason]++;
      if (!totals.firstForfeit || game.id < totals.firstForfeit.game)
        totals.firstForfeit = { game: game.id, detail, publicText };
    }
  }
}

function increment<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
