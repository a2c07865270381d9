import type { TournamentSummary } from "@halma/tournament";
import { csvOf } from "../csv.js";

export function summaryCsv({ standings }: TournamentSummary): string {
  return csvOf(
    standings.map(({ name, games, score, elo, eloLow, eloHigh, wins, places, forfeits, engine }) => ({
      ...{ name, games, score, elo, eloLow, eloHigh, wins },
      ...Object.fromEntries(places.map((count, place) => [`place${place + 1}`, count])),
      ...{ illegalMoves: forfeits["illegal-move"], timeouts: forfeits.timeout, crashes: forfeits.crash, engine },
    })),
  );
}
