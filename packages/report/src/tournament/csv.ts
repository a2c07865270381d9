import type { TournamentSummary } from "@halma/tournament";
import { csvOf } from "../csv.js";
import { rankOf } from "./wording.js";

/** A row for each entry, those that were left out last. */
export function summaryCsv({ standings, crosstable, skipped, withdrawn = [] }: TournamentSummary): string {
  const played = standings.map((standing) => {
    const { name, games, score, elo, eloLow, eloHigh, wins, places, forfeits, engine } = standing;
    const total = (result: "wins" | "draws" | "losses"): number =>
      crosstable.reduce((sum, entry) => sum + (entry.name === name ? entry[result] : 0), 0);
    return {
      ...{ name, games, score, elo, eloLow, eloHigh, wins },
      ...Object.fromEntries(places.map((count, place) => [`place${place + 1}`, count])),
      ...{ illegalMoves: forfeits["illegal-move"], timeouts: forfeits.timeout, crashes: forfeits.crash, engine },
      ...{ rank: rankOf(standing, standings), ahead: total("wins"), tied: total("draws"), behind: total("losses") },
      ...(games === 0 && { score: null, elo: null, eloLow: null, eloHigh: null }),
      leftOut: "",
      outOfMemory: forfeits.memory,
    };
  });
  const blank = Object.fromEntries(Object.keys(played[0]).map((column) => [column, null]));
  const absent = [...skipped, ...withdrawn.map((name) => ({ name, reason: "was withdrawn" }))];
  return csvOf([...played, ...absent.map(({ name, reason }) => ({ ...blank, name, games: 0, leftOut: reason }))]);
}
