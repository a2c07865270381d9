import { parseVariant } from "@halma/core";
import { type BookLine, OpeningDealer, pairingsOf, type Tally } from "@halma/tournament/internal";
import type { LogWriter } from "../folder/log-file.js";
import { count, tell } from "../output.js";
import type { Venue } from "./batch.js";
import { Dispatcher } from "./dispatch.js";
import { Progress } from "./progress.js";
import { Scorer } from "./scorer.js";

export interface TournamentRun {
  /** With the games that the log holds already. */
  readonly tally: Tally;
  readonly book: readonly BookLine[] | undefined;
  readonly log: LogWriter;
  readonly signal: AbortSignal;
  readonly showsOutput: boolean;
  openVenue(note: (message: string) => void): Promise<Venue>;
}

/** Plays the games that are missing, until there are none, the SPRT decides or the signal is raised. */
export async function playTournament({
  tally,
  book,
  log,
  signal,
  showsOutput,
  openVenue,
}: TournamentRun): Promise<void> {
  const { settings } = tally;
  const scorer = new Scorer(tally, log);
  if (scorer.isDecided || tally.games === settings.games) return;
  const { engines, seed, maxRounds, timeMargin, timeout } = settings;
  const dealer = new OpeningDealer(parseVariant(settings.variant), seed, settings.openingPlies, book);
  const progress = new Progress(tally, !showsOutput);
  try {
    const venue = await openVenue((message) => progress.note(message));
    const dispatcher = new Dispatcher({
      venue,
      signal,
      conditions: { engines, seed, maxRounds, timeMargin, timeout },
      pairings: pairingsOf(settings, dealer, (id) => tally.ledger.has(id)),
      count: settings.games - tally.games,
      backlog: () => scorer.backlog,
      receive(lines) {
        scorer.receive(lines);
        return !scorer.isDecided;
      },
    });
    await dispatcher.run().finally(() => venue.close(dispatcher.isIdle));
  } finally {
    progress.stop();
  }
  if (book && dealer.lengthened > 0) {
    tell(`The file had too few openings, so ${dealer.lengthened} were made from its own by adding random moves.`);
  }
  if (dealer.repeated > 0) tell(`Warning: ${count(dealer.repeated, "opening")} had to repeat an earlier one.`);
}
