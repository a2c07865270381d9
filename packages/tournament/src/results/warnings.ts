import { parseVariant, type Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { ENOUGH_OPENINGS } from "../play/schedule.js";
import type { Tally } from "./tally.js";

const TOLERABLE_UNFINISHED = 0.01;
const TOLERABLE_REPEATS = 0.1;

function adviceAgainstBlocking({ win, homeLimit }: Variant): string {
  return win === "own" && homeLimit === null
    ? "Against a piece that is left at home, add win=full or home-limit=N to the variant"
    : "Pieces can still wall off a goal, but move-limit=N in the variant ends every game";
}

export function sampleWarnings(games: number, unfinished: number, distinct: number, variant: Variant): string[] {
  const warnings: string[] = [];
  if (unfinished > TOLERABLE_UNFINISHED * games) {
    warnings.push(
      `${unfinished} of ${games} games were unfinished. ${adviceAgainstBlocking(variant)}; for slow players, raise --max-rounds.`,
    );
  }
  if (games - distinct > TOLERABLE_REPEATS * games) warnings.push(`Only ${distinct} of ${games} games were distinct.`);
  return warnings;
}

/** The fewest openings that any engine has played, counted only as far as is enough. */
function fewestOpenings({ rankTable, engines }: Tally): number {
  const counts = engines.map(() => 0);
  for (const { results } of rankTable.clusters()) {
    for (const engine of new Set(results.flatMap((result) => result.engines))) counts[engine]++;
    if (Math.min(...counts) >= ENOUGH_OPENINGS) break;
  }
  return Math.min(...counts);
}

/** What a reader of the ratings should know, if they rest on too few openings. */
export function openingCaveats(tally: Tally): string[] {
  const openings = fewestOpenings(tally);
  if (openings >= ENOUGH_OPENINGS || tally.games === 0) return [];
  if (openings === 0) return ["Some engines have not played yet."];
  const fact = `Some engines played only ${plural(openings, "opening")}`;
  return [`${fact}, which is too few for their intervals to mean much.`];
}

function openingWarnings(tally: Tally): string[] {
  if (tally.games < tally.settings.games) return openingCaveats(tally);
  const games = tally.schedule.roundUp((tally.games * ENOUGH_OPENINGS) / fewestOpenings(tally));
  return openingCaveats(tally).map((caveat) => `${caveat} For ${ENOUGH_OPENINGS}, raise --games to ${games}.`);
}

/** Those for the public quote no bot, and name no folder or command. */
export function warningsOf(tally: Tally, isPublic = false): string[] {
  const { games, dead, terminations, engines, distinctGames, settings } = tally;
  const unfinished = (terminations.get("unfinished") ?? 0) - dead;
  const warnings = sampleWarnings(games, unfinished, distinctGames.size, parseVariant(settings.variant));
  if (dead > 0) {
    warnings.push(
      `${dead} of ${games} games were stopped as dead: a piece was walled into a full goal, so nobody could finish. They are ranked by distance.`,
    );
  }
  for (const { name, forfeits, firstForfeit } of engines) {
    if (!firstForfeit) continue;
    const kinds = Object.entries(forfeits).flatMap(([reason, count]) => (count > 0 ? [`${count} by ${reason}`] : []));
    warnings.push(
      `${name} forfeited ${kinds.join(", ")}. In game ${firstForfeit.game} it ${isPublic ? firstForfeit.publicText : firstForfeit.detail}`,
    );
  }
  for (const { name, reason, publicText = "failed the check" } of settings.skipped ?? [])
    warnings.push(`${name} was left out: it ${isPublic ? publicText : reason}`);
  return [...warnings, ...openingWarnings(tally)];
}
