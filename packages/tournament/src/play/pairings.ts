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
  isPlayed: (slot: number) => boolean,
): Generator<Pairing> {
  const schedule = new Schedule(settings);
  const variant = parseVariant(settings.variant);
  const sides = seatsOf(variant).map((seat) => sideOf(variant, seat));
  const { gamesPerCycle, openingsPerCycle } = schedule;
  const { games, firstId = 0 } = settings;
  for (let first = 0; first < games; first += gamesPerCycle) {
    const slots = Array.from({ length: gamesPerCycle }, (_, offset) => first + offset).filter(
      (slot) => !isPlayed(slot),
    );
    if (slots.length === 0) {
      for (let opening = 0; opening < openingsPerCycle; opening++) dealer.next();
      continue;
    }
    const openings = Array.from({ length: openingsPerCycle }, () => dealer.next());
    for (const slot of slots) {
      const opening = schedule.openingOf(slot);
      const engines = sides.map((side) => schedule.seatingOf(slot)[side]);
      yield { id: firstId + slot, opening, variant: variant.name, ...openings[opening % openingsPerCycle], engines };
    }
  }
}
