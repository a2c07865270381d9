import { seatName } from "@halma/core";
import { MAX_SEATS } from "@halma/core/rules";
import type { LoggedGame, StudySummary } from "@halma/tournament";
import { startOf } from "@halma/tournament/log";
import type { Mean } from "@halma/tournament/stats";
import { FIGURE_NAMES, figuresOfGame, type GameMeasures, type Wins } from "@halma/tournament/study";
import { byteOrderMarkFor, type Cell, csvOf, csvRow } from "../csv.js";

/** Every file has columns for the most seats that a game can have, so that any two can be joined. */
const SEATS = [...Array(MAX_SEATS).keys()];

/** A figure and the ends of its interval. */
const triple = (name: string, value: Cell, interval?: Pick<Mean, "low" | "high">): [string, Cell][] => [
  [name, value],
  [`${name}Low`, interval?.low],
  [`${name}High`, interval?.high],
];

const winsOf = (name: string, wins: Wins | undefined): [string, Cell][] => [
  [`wins${name}`, wins?.wins],
  ...triple(`winRate${name}`, wins?.winRate, wins),
];

/** A row for each variant. */
export function studyCsv({ variants, engines, openings, first, seed }: StudySummary): string {
  return csvOf(
    variants.map((summary) => {
      const { variant, games, distinctGames, draws, seats, turnOrder, fairness, rounds, terminations } = summary;
      return Object.fromEntries([
        ...Object.entries({ variant, games, distinctGames, draws }),
        ...Object.entries(terminations).map(([name, { count }]) => [name, count]),
        ...SEATS.flatMap((seat) => winsOf(seatName(seat), seats[seat])),
        ...SEATS.flatMap((order) => winsOf(`Mover${order + 1}`, turnOrder[order])),
        ...Object.entries({ pSeats: fairness.seats, pTurnOrder: fairness.turnOrder, medianRounds: rounds.median }),
        ...(["rounds", "margin", ...FIGURE_NAMES] as const).flatMap((name) =>
          triple(name, summary[name].mean, summary[name]),
        ),
        ...(["halfTimeLeaderWins", "centreHolderWins"] as const).flatMap((name) =>
          triple(name, summary[name].of ? summary[name].rate : null, summary[name]),
        ),
        ...SEATS.map((seat) => [`centreShare${seatName(seat)}`, seats[seat]?.centreShare.mean]),
        ...Object.entries({ engines: engines.join(" | "), openings, first, seed, nodes: summary.nodes }),
      ]);
    }),
  );
}

const ROWS_PER_CHUNK = 1000;

const rounded = (value: number | null | undefined): Cell => value && Number(value.toFixed(4));

/** A row for each game, in order of id. */
export class GameSheet {
  private header = "";
  private readonly rows: string[] = [];

  add(game: LoggedGame, measures: GameMeasures): void {
    const { id, opening, variant, termination, places, seats, moves } = game;
    const { rounds, margin, winners, halfTimeLeader, centreShares } = measures;
    const bySeat = (name: string, values: readonly Cell[] | null): [string, Cell][] =>
      SEATS.map((seat) => [name + seatName(seat), values?.[seat]]);
    const cells: [string, Cell][] = [
      ...Object.entries({ id, opening, variant, first: seatName(startOf(game).turn), termination }),
      ["winner", winners.map(seatName).join("+")],
      ...bySeat("place", places),
      ...Object.entries({ moves: moves.length, rounds, margin }),
      ...Object.entries(figuresOfGame(measures)).map(([name, value]): [string, Cell] => [name, rounded(value)]),
      ["halfTimeLeader", halfTimeLeader === null ? null : seatName(halfTimeLeader)],
      ...bySeat("centreShare", centreShares?.map(rounded) ?? null),
      ...bySeat("player", seats),
    ];
    this.header ||= csvRow(cells.map(([name]) => name));
    this.rows[id] = csvRow(cells.map(([, value]) => value));
  }

  *chunks(): Generator<string> {
    const rows = this.rows.flat();
    yield byteOrderMarkFor(rows) + this.header;
    for (let from = 0; from < rows.length; from += ROWS_PER_CHUNK)
      yield rows.slice(from, from + ROWS_PER_CHUNK).join("");
  }
}
