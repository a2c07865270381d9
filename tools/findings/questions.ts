import { SEAT_LETTERS } from "@halma/core/rules";
import type { LoggedGame } from "@halma/tournament";
import type { Mean, Rate } from "@halma/tournament/stats";
import type { VariantSummary, Wins } from "@halma/tournament/study";

/** One `halma stats` command, less its engine and its number of games. */
export interface Inquiry {
  readonly name: string;
  readonly flags: string;
  /** By engine. */
  readonly games: readonly number[];
  /** Plays seat B against the engine. */
  readonly rival?: string;
  /** In place of the usual two. */
  readonly engines?: readonly string[];
}

/** One variant's results under one engine. */
export interface Row {
  readonly engine: string;
  readonly summary: VariantSummary;
  /** Each game's moves, by its number, here and in the command's first variant. */
  readonly games: readonly LoggedGame[];
  readonly firstVariantGames: readonly LoggedGame[];
}

export interface Table {
  readonly inquiries: readonly Inquiry[];
  readonly only?: RegExp;
  readonly columns: Readonly<Record<string, (summary: VariantSummary, row: Row) => string>>;
}

export const ENGINES: readonly string[] = ["greedy", "search,nodes=50"];

const points = (share: number): string => (100 * share).toFixed(0);
const share = (rate: number, { low, high }: Rate | Wins): string => `${points(rate)}% (${points(low)}–${points(high)})`;
const wins = (some: Wins | undefined): string => (some ? share(some.winRate, some) : "");
const rate = (some: Rate): string => share(some.rate, some);
const chance = (p: number | null): string => (p === null ? "" : p < 0.001 ? "<0.001" : p.toPrecision(2));
const mean = ({ mean: value, high }: Mean, scale = 1): string =>
  value === null ? "" : `${(scale * value).toFixed(1)} ± ${(scale * ((high ?? value) - value)).toFixed(1)}`;

const THREE: Inquiry = {
  name: "three",
  flags: "--variant 3p --sweep handicap=off,4-0-4 --seed 3",
  games: [1200, 1200, 900],
  engines: ["greedy", "search,level=3", "search,nodes=50"],
};
const BOARDS: Inquiry = {
  name: "boards",
  flags: "--variant classic --variant 10x10 --variant 8x8 --sweep equal-turns=off,on",
  games: [2000, 1000],
};
const FOUR: Inquiry = { name: "four", flags: "--variant 4p --variant teams --first rotate", games: [2000, 1000] };
const SPOILER: Inquiry = {
  name: "spoiler",
  flags:
    "--variant classic --variant classic:home-limit=40 --variant classic:win=full --variant classic:home-rule=no-return --variant classic:home-rule=forced-exit",
  games: [300, 100],
  rival: "spoiler",
};
const HONEST: Inquiry = {
  name: "honest",
  flags: "--variant classic:home-limit=40 --variant classic:win=full",
  games: [1000, 300, 300],
  engines: [...ENGINES, "search,level=1"],
};
const LIMIT: Inquiry = {
  name: "limit",
  flags: "--variant 8x8:move-limit=30 --sweep equal-turns=off,on",
  games: [2000, 1000],
};
const LOCK: Inquiry = { name: "lock", flags: "--variant classic --sweep lock=end,hop,off", games: [1000, 400] };
const STAR: Inquiry = {
  name: "star",
  flags: "--variant star --sweep players=2,3,4,6 --first rotate",
  games: [3000, 1200],
};
// Other seeds, since one uneven table among eight may be chance.
const STAR_FOUR: Inquiry = {
  name: "star-four",
  flags: "--variant star:players=4 --first rotate --seed 2",
  games: [3000, 3000],
};
const WALL: Inquiry = {
  name: "wall",
  flags: "--variant classic:win=full --sweep home-rule=off,no-return,forced-exit",
  games: [100, 100],
  rival: "module,path=docs/examples/wall.mjs",
};

const bySeat = (count: number): Table["columns"] => ({
  ...Object.fromEntries(
    [...SEAT_LETTERS]
      .slice(0, count)
      .map((name, seat) => [`${name} wins`, ({ seats }: VariantSummary) => wins(seats[seat])]),
  ),
});

const unfinished = ({ terminations }: VariantSummary): string => rate(terminations.unfinished);

function sameGames(_: VariantSummary, { games, firstVariantGames }: Row): string {
  const ends = ({ moves }: LoggedGame): string => moves.map((move) => move.replace(/-.*-/, "-")).join();
  const same = games.filter((game, index) => ends(game) === ends(firstVariantGames[index]));
  return `${points(same.length / games.length)}%`;
}

/** By the name of the marker in the page. */
export const TABLES: Readonly<Record<string, Table>> = {
  three: { inquiries: [THREE], columns: { ...bySeat(3), p: ({ fairness }) => chance(fairness.seats) } },
  first: {
    inquiries: [BOARDS],
    columns: {
      ...bySeat(2),
      Draws: ({ draws, games }) => `${points(draws / games)}%`,
      p: ({ fairness }) => chance(fairness.seats),
    },
  },
  size: {
    inquiries: [BOARDS],
    only: /^[^:]+$/,
    columns: {
      Rounds: ({ rounds }) => mean(rounds),
      "Legal moves": ({ legalMoves }) => mean(legalMoves),
      "Longest chain": ({ longestChain }) => mean(longestChain),
      "Changes of lead": ({ leadChanges }) => mean(leadChanges),
    },
  },
  spoiler: {
    inquiries: [SPOILER],
    columns: { ...bySeat(2), Unfinished: unfinished },
  },
  honest: {
    inquiries: [HONEST],
    columns: {
      "Ended by the limit": ({ terminations }) => rate(terminations["home-limit"]),
      "Round home is cleared": ({ homeCleared }) => mean(homeCleared),
      Rounds: ({ rounds }) => mean(rounds),
    },
  },
  limit: {
    inquiries: [LIMIT],
    columns: {
      "Ended by the limit": ({ terminations }) => rate(terminations["move-limit"]),
      ...bySeat(2),
      Draws: ({ draws, games }) => `${points(draws / games)}%`,
    },
  },
  four: {
    inquiries: [FOUR],
    columns: {
      ...bySeat(4),
      p: ({ fairness }) => chance(fairness.seats),
      "First to move wins": ({ turnOrder }) => wins(turnOrder[0]),
      "p of order": ({ fairness }) => chance(fairness.turnOrder),
    },
  },
  centre: {
    inquiries: [BOARDS, FOUR],
    only: /^[^:]+$/,
    columns: {
      "Holder of the centre wins": ({ centreHolderWins }) => rate(centreHolderWins),
      "Even share": ({ turnOrder }) => `${points(1 / turnOrder.length)}%`,
      "Half-time leader wins": ({ halfTimeLeaderWins }) => rate(halfTimeLeaderWins),
    },
  },
  lock: {
    inquiries: [LOCK],
    columns: {
      ...bySeat(1),
      Rounds: ({ rounds }) => mean(rounds),
      "Legal moves": ({ legalMoves }) => mean(legalMoves),
      "Same game as `lock=end`": sameGames,
    },
  },
  star: {
    inquiries: [STAR, STAR_FOUR],
    columns: {
      "Wins by seat, from A": ({ seats }) => seats.map(({ winRate }) => `${points(winRate)}%`).join(", "),
      p: ({ fairness }) => chance(fairness.seats),
      "First to move wins": ({ turnOrder }) => wins(turnOrder[0]),
      "Last to move wins": ({ turnOrder }) => wins(turnOrder.at(-1)),
    },
  },
  wall: { inquiries: [WALL], columns: { ...bySeat(1), Unfinished: unfinished } },
};

/** The README's plot. */
export const PLOTTED: Inquiry = THREE;
