import { seatOfLetter } from "@halma/core/rules";
import type { LoggedGame, TournamentSummary } from "@halma/tournament";
import { ranksOf } from "@halma/tournament/results";
import { GAMES_PER_SCRIPT, SITE_STYLE, type SiteMap } from "./layout.js";
import { type BotRecord, botHtml, gameHtml, indexHtml, type SiteGame } from "./pages.js";

export type SiteFile = readonly [path: string, content: string];

/** By seat, as the board draws them. */
const COLOUR_NAMES = ["Red", "Blue", "Yellow", "Green", "Pink", "Black"];

const FAULT_KINDS = {
  "illegal-move": "Illegal move",
  timeout: "Out of time",
  crash: "Crash",
  memory: "Out of memory",
} as const;

function outcomeOf(game: LoggedGame): string {
  const { seats, places, termination, dead } = game;
  if (!places) {
    const ahead = seats[ranksOf(game).indexOf(0)];
    return `${dead ? "Stopped, since nobody could finish any more" : "Stopped unfinished"}, with ${ahead} ahead by distance.`;
  }
  const winners = [...new Set(seats.filter((_, seat) => places[seat] === 1))].join(" and ");
  const cause = termination === "finished" ? "" : ` (${termination.replace("-", " ")})`;
  return `${places.every((place) => place === 1) ? "Drawn" : `Won by ${winners}`}${cause}.`;
}

/** A tournament as static pages. It takes the games one at a time, and keeps none of their moves. */
export class Site implements SiteMap {
  private readonly bots = new Map<string, BotRecord>();
  private readonly ids = new Set<number>();

  /** `names` are in the order of entry, so that a bot keeps its address when another joins. */
  constructor(
    readonly title: string,
    private readonly names: readonly string[],
  ) {
    for (const name of names) this.bots.set(name, { games: new Map(), faults: [], times: new Map() });
  }

  slugOf(name: string): string {
    const words =
      name
        .toLowerCase()
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .match(/[a-z\d]+/g) ?? [];
    return [this.names.indexOf(name) + 1, ...words].join("-").slice(0, 60);
  }

  /** Returns a line to append to one of the scripts, unless the game has been added before. */
  addGame(game: LoggedGame): SiteFile | undefined {
    const { id, variant, start, moves, seats, forfeits } = game;
    if (this.ids.has(id)) return undefined;
    this.ids.add(id);
    this.addResults(game);
    const notes = [outcomeOf(game)];
    for (const { seat, reason, publicText = "forfeited" } of forfeits) {
      const name = seats[seatOfLetter(seat)];
      this.bots.get(name)?.faults.push({ id, kind: FAULT_KINDS[reason], detail: publicText });
      notes.push(`${name} ${publicText}`);
    }
    const players = seats.map((name, seat) => ({ seat: COLOUR_NAMES[seat], name, slug: this.slugOf(name) }));
    const shown: SiteGame = { id, variant, start, moves: moves.join(" "), seats: players, notes };
    // In ASCII, the script reads the same whatever encoding a server claims for it.
    const json = JSON.stringify(shown).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    return [`games/${Math.floor(id / GAMES_PER_SCRIPT)}.js`, `addGame(${json});\n`];
  }

  /** For a game that has been added; others do not count. */
  addTimes(id: number, seat: string, name: string, ms: readonly number[]): void {
    if (this.ids.has(id)) this.bots.get(name)?.times.set(`${id} ${seat}`, ms);
  }

  gamePage(): SiteFile {
    return ["game.html", gameHtml(this)];
  }

  /** The rest, once the games and times are in. */
  *files(summary: TournamentSummary, caveats: readonly string[]): Generator<SiteFile> {
    yield ["halma-site.css", SITE_STYLE];
    for (const [name, record] of this.bots)
      yield [`bots/${this.slugOf(name)}.html`, botHtml(name, record, summary, this)];
    yield ["index.html", indexHtml(summary, this, caveats)];
  }

  private addResults(game: LoggedGame): void {
    const ranks = ranksOf(game);
    for (const [side, rank] of ranks.entries()) {
      const games = this.bots.get(game.seats[side])?.games;
      for (const [other, otherRank] of ranks.entries()) {
        const rival = game.seats[other];
        if (rival === game.seats[side]) continue;
        if (!games?.has(rival)) games?.set(rival, []);
        games?.get(rival)?.push({ id: game.id, result: rank < otherRank ? "W" : rank > otherRank ? "L" : "T" });
      }
    }
  }
}
