import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import type { RatingPoint } from "../state/training/ratings.js";
import { formatNumber, tenths } from "../ui/words.js";

const guessView = ({ isProvisional }: RatingPoint): unknown =>
  isProvisional ? html`<abbr title=${msg("Provisional")}>?</abbr>` : nothing;

/** Lower is better. */
export function gameRatingView(rating: RatingPoint, showsChange: boolean): TemplateResult {
  const { value, change } = rating;
  return html`<b>${tenths(value)}${guessView(rating)}</b>
    ${showsChange && change !== undefined ? html`<span class=${change < 0 ? "gain" : "blunder"}>${tenths(change, "exceptZero")}</span>` : nothing}`;
}

export function puzzleRatingView(rating: RatingPoint, showsChange: boolean): TemplateResult {
  const { value, change = 0 } = rating;
  return html`<b>${value}${guessView(rating)}</b>
    ${showsChange ? html`<span class=${change < 0 ? "blunder" : "gain"}>${formatNumber(change, { signDisplay: "always" })}</span>` : nothing}`;
}
