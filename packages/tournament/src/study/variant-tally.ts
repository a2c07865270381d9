import { seatName, type Variant } from "@halma/core";
import { outcomeOf, seatsOf, seatsOfSide, sideCount, sideOf } from "@halma/core/rules";
import { tableIndex, topologyOf } from "@halma/core/topology";
import { HashSet, hashOfTexts } from "../hash-set.js";
import { type LoggedGame, startOf, TERMINATIONS, type Termination } from "../log/logged-game.js";
import { Notables } from "../results/notables.js";
import { fairnessOf, Histogram, rateOf, Sample, wilsonInterval } from "../stats/estimates.js";
import { type GameMeasures, leaderOf } from "./measure.js";
import { FIGURE_NAMES, type FigureName, figuresOfGame, type VariantSummary, type Wins } from "./variant-summary.js";

/** The results of a seat, or of a place in the order of turns. */
class SeatResults {
  wins = 0;
  private readonly places: number[];

  constructor(sides: number) {
    // A solitaire that is put out comes second.
    this.places = Array(Math.max(2, sides)).fill(0);
  }

  add(place: number | undefined, hasWon: boolean): void {
    if (place !== undefined) this.places[place - 1]++;
    this.wins += Number(hasWon);
  }

  summary(games: number): Wins {
    const { wins, places } = this;
    return { wins, winRate: wins / Math.max(1, games), ...wilsonInterval(wins, games), places: [...places] };
  }
}

/** How often the side that some measure favoured went on to win. */
class Predictor {
  hits = 0;
  tries = 0;

  add(side: number | null, winner: number | undefined): void {
    if (side === null || winner === undefined) return;
    this.tries++;
    this.hits += Number(side === winner);
  }
}

function addInto(totals: number[], values: ArrayLike<number>): void {
  for (let index = 0; index < values.length; index++) totals[index] = (totals[index] ?? 0) + values[index];
}

/** One variant's totals, which do not depend on the order of its games. */
export class VariantTally {
  games = 0;
  private draws = 0;
  private roundsSeen = 0;
  private readonly distinct = new HashSet();
  private readonly terminations = new Map<Termination, number>();
  private readonly seats;
  private readonly turnOrder: SeatResults[];
  private readonly rounds = new Histogram();
  private readonly margin = new Histogram();
  private readonly figures = new Map(FIGURE_NAMES.map((name) => [name, new Sample()]));
  private readonly legalMovesByRound: Sample[] = [];
  private readonly chains: number[] = [];
  private readonly landings: number[] = [];
  private readonly standings: number[] = [];
  private readonly halfTime = new Predictor();
  private readonly centre = new Predictor();
  private readonly notables = new Notables();

  constructor(readonly variant: Variant) {
    const sides = sideCount(variant);
    this.turnOrder = Array.from({ length: sides }, () => new SeatResults(sides));
    this.seats = seatsOf(variant).map(() => ({
      results: new SeatResults(sides),
      starts: 0,
      outByLimit: 0,
      homeCleared: new Sample(),
      centreShare: new Sample(),
    }));
  }

  get winRates(): number[] {
    return this.seats.map(({ results }) => results.wins / Math.max(1, this.games));
  }

  add(game: LoggedGame, measures: GameMeasures): void {
    const { winners, turns, choices, centreShares } = measures;
    const winner = winners.length > 0 ? sideOf(this.variant, winners[0]) : undefined;
    this.games++;
    this.draws += Number(game.places !== null && outcomeOf(this.variant, game.places).kind === "draw");
    this.distinct.add(hashOfTexts([game.start, ...game.moves]));
    this.terminations.set(game.termination, (this.terminations.get(game.termination) ?? 0) + 1);
    this.addSeats(game, measures);
    if (game.places) this.rounds.add(measures.rounds);
    this.margin.add(measures.margin);
    const figures = figuresOfGame(measures);
    for (const [name, sample] of this.figures) sample.add(figures[name]);
    for (const [round, count] of turns.entries()) {
      this.legalMovesByRound[round] ??= new Sample();
      if (count) this.legalMovesByRound[round].add(choices[round] / count);
    }
    addInto(this.chains, measures.chains);
    addInto(this.landings, measures.landings);
    addInto(this.standings, measures.standings);
    this.roundsSeen += measures.wholeRounds;
    this.halfTime.add(measures.halfTimeLeader, winner);
    this.centre.add(centreShares && leaderOf(this, centreShares), winner);
    this.notables.consider(game, () => measures.margin);
  }

  summary(): VariantSummary {
    const { games, variant, turnOrder, halfTime, centre } = this;
    const seats = this.seats.map(({ results, starts, outByLimit, homeCleared, centreShare }, seat) => ({
      seat: seatName(seat),
      ...results.summary(games),
      starts,
      outByLimit: rateOf(outByLimit, games),
      homeCleared: homeCleared.estimate(),
      centreShare: centreShare.estimate(),
      landings: this.heatMap(this.landings, seat, games),
      standings: this.heatMap(this.standings, seat, this.roundsSeen),
    }));
    const sides = this.seats.slice(0, sideCount(variant)).map(({ results }) => results);
    const figures = [...this.figures].map(([name, sample]) => [name, sample.estimate()]);
    const terminations = TERMINATIONS.map((name) => [name, rateOf(this.terminations.get(name) ?? 0, games)]);
    return {
      variant: variant.name,
      games,
      distinctGames: this.distinct.size,
      draws: this.draws,
      unfinished: this.terminations.get("unfinished") ?? 0,
      terminations: Object.fromEntries(terminations),
      seats,
      turnOrder: turnOrder.map((results) => results.summary(games)),
      teams: variant.teams
        ? sides.map((results, side) => ({
            team: seatsOfSide(variant, side).map(seatName).join("+"),
            ...results.summary(games),
          }))
        : null,
      fairness: {
        seats: fairnessOf(sides.map(({ wins }) => wins)),
        turnOrder: fairnessOf(turnOrder.map(({ wins }) => wins)),
      },
      rounds: this.rounds.estimate(),
      margin: this.margin.estimate(),
      ...(Object.fromEntries(figures) as Pick<VariantSummary, FigureName>),
      legalMovesByRound: this.legalMovesByRound.map((sample) => sample.estimate()),
      chains: [...this.chains],
      halfTimeLeaderWins: rateOf(halfTime.hits, halfTime.tries),
      centreHolderWins: rateOf(centre.hits, centre.tries),
      notable: this.notables.list(),
    };
  }

  private addSeats(game: LoggedGame, { winners, homeCleared, centreShares, outByLimit }: GameMeasures): void {
    const first = startOf(game).turn;
    this.seats[first].starts++;
    for (const [seat, totals] of this.seats.entries()) {
      const order = (seat - first + this.seats.length) % this.seats.length;
      for (const results of [totals.results, this.turnOrder.at(order)])
        results?.add(game.places?.[seat], winners.includes(seat));
      totals.outByLimit += Number(outByLimit.includes(seat));
      totals.homeCleared.add(homeCleared[seat]);
      totals.centreShare.add(centreShares?.[seat] ?? null);
    }
  }

  private heatMap(totals: readonly number[], seat: number, per: number): number[][] {
    const valueAt = (square: number): number =>
      Number(((totals[tableIndex(seat, square)] ?? 0) / Math.max(1, per)).toFixed(3));
    return topologyOf(this.variant).ranks.map((squares) => squares.map(valueAt));
  }
}
