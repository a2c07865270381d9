import type { Variant } from "@halma/core";
import { sideCount } from "@halma/core/internal";
import { DASHES } from "../text.js";

export const OPEN = "*";
const DRAW = "1/2-1/2";

const DASH = `\\s*[${DASHES}]\\s*`;
export const RESULT: RegExp = new RegExp(`\\*|(?:1/2|½)${DASH}(?:1/2|½)|\\d(?:${DASH}\\d){1,3}(?![\\w/])`, "y");

/** `1-0`, `0-1` or `1/2-1/2` for up to two sides, the places for more, and `*` while the game is open. */
export function formatResult(variant: Variant, places: readonly number[] | null): string {
  if (!places) return OPEN;
  if (sideCount(variant) > 2) return places.join("-");
  if (places[0] === places[1]) return DRAW;
  return places[0] === 1 ? "1-0" : "0-1";
}

export function normaliseResult(text: string): string {
  return text
    .replace(/\s/g, "")
    .replaceAll("½", "1/2")
    .replace(new RegExp(`[${DASHES}]`, "g"), "-");
}

/** What is wrong with a result in this variant, if anything. */
export function resultFault(variant: Variant, result: string): string | undefined {
  const sides = sideCount(variant);
  if (result === OPEN) return undefined;
  if (sides <= 2) {
    const results = sides === 1 ? ["1-0", "0-1"] : ["1-0", "0-1", DRAW];
    return results.includes(result) ? undefined : `a result in ${variant.name} is ${results.join(", ")} or *`;
  }
  const example = ["2-1-3", "1-2-2-2"][sides - 3];
  const isPlaces = new RegExp(`^[1-${sides}](-[1-${sides}]){${sides - 1}}$`).test(result) && result.includes("1");
  return isPlaces ? undefined : `a result in ${variant.name} is each seat's place, as in ${example}, or *`;
}
