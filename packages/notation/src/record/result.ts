import type { Game, Variant } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { MAX_SEATS, outcomeOf, seatsOf, sideCount, sideOf } from "@halma/core/rules";
import { DASHES, withPlainDashes } from "../text.js";

export const OPEN = "*";
const DRAW = "1/2-1/2";

const DASH = `\\s*[${DASHES}]\\s*`;
export const RESULT: RegExp = new RegExp(
  `\\*|(?:1/2|½)${DASH}(?:1/2|½)|\\d(?:${DASH}\\d){1,${MAX_SEATS - 1}}(?![\\w/])`,
  "y",
);

/** `1-0`, `0-1` or `1/2-1/2` for up to two sides, the places for more, and `*` while the game is open. */
export function formatResult(variant: Variant, places: readonly number[] | null): string {
  checkArgument("variant", variant);
  if (!places) return OPEN;
  if (sideCount(variant) > 2) return places.join("-");
  if (outcomeOf(variant, places).kind === "draw") return DRAW;
  return places[0] === 1 ? "1-0" : "0-1";
}

/** The places that a record's main line ends in, or else those that its `Result` claims, as for a game given up. */
export function placesOfRecord(record: { game: Game; tags: ReadonlyMap<string, string> }): readonly number[] | null {
  const { game, tags } = record;
  const { variant, places } = game.mainLine().at(-1)?.position ?? game.position;
  const result = tags.get("Result") ?? OPEN;
  if (places || result === OPEN) return places;
  if (sideCount(variant) > 2) return result.split("-").map(Number);
  const bySide = { "1-0": [1, 2], "0-1": [2, 1] }[result] ?? [1, 1];
  return seatsOf(variant).map((seat) => bySide[sideOf(variant, seat)]);
}

export function normaliseResult(text: string): string {
  return withPlainDashes(text.replace(/\s/g, "").replaceAll("½", "1/2"));
}

/** What is wrong with a result in this variant, if anything. */
export function resultFault(variant: Variant, result: string): string | undefined {
  const sides = sideCount(variant);
  if (result === OPEN) return undefined;
  if (sides <= 2) {
    const results = sides === 1 ? ["1-0", "0-1"] : ["1-0", "0-1", DRAW];
    return results.includes(result) ? undefined : `a result in ${variant.name} is ${results.join(", ")} or *`;
  }
  const example = sides === 3 ? "2-1-3" : `1${"-2".repeat(sides - 1)}`;
  const isPlaces = new RegExp(`^[1-${sides}](-[1-${sides}]){${sides - 1}}$`).test(result) && result.includes("1");
  return isPlaces ? undefined : `a result in ${variant.name} is each seat's place, as in ${example}, or *`;
}
