import { parseVariant } from "@halma/core";
import { seatsOf, sideOf } from "@halma/core/rules";
import type { TournamentSettings } from "../settings/tournament.js";
import type { OpeningDealer } from "./openings.js";
import type { Pairing } from "./referee.js";
import { Schedule } from "./schedule.js";

/** A tournament's games in order, less those that have been played. They are made only as they are needed. */
export function* pairingsOf(
  settings: TournamentSettings,
  dealer: OpeningDealer,
  isPlayed: (id: number) => boolean,
): Generator<Pairing> {
  const schedule = new Schedule(settings);
  const variant = parseVariant(settings.variant);
  const sides = seatsOf(variant).map((seat) => sideOf(variant, seat));
  const { gamesPerOpening } = schedule;
  for (let first = 0; first < settings.games; first += gamesPerOpening) {
    const ids = Array.from({ length: gamesPerOpening }, (_, offset) => first + offset).filter((id) => !isPlayed(id));
    if (ids.length === 0) {
      dealer.passOver();
      continue;
    }
    const { start, moves } = dealer.next();
    for (const id of ids) {
      const engines = sides.map((side) => schedule.seatingOf(id)[side]);
      yield { id, opening: schedule.openingOf(id), variant: variant.name, start, moves, engines };
    }
  }
}
