// The handicaps that New game offers, to make a game even.
import { evenHandicap, ratedPresetOf } from "@halma/ai/bots";
import type { Variant } from "@halma/core";
import { variantWith } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { html, nothing } from "lit";
import type { Setup } from "../state/setup.js";
import { gameRatings } from "../state/training/ratings.js";
import { checkbox } from "../ui/controls.js";
import { colourOf } from "../ui/words.js";

/** Measured, as docs/findings.md tells. */
const FAIR_FOR_THREE = "4-0-4";

function offerView(setup: Setup, label: string, handicap: string): unknown {
  return checkbox(label, setup.rules.handicap === handicap, (isOn) => {
    setup.set("handicap", isOn ? handicap : "off");
    setup.isHandicapForLevels = isOn && setup.players === 2;
  });
}

function threePlayersView(setup: Setup): unknown {
  const inequality = msg("Blue heads for an empty camp, with fewer pieces to jump over, and so wins least.");
  const isMeasured = setup.preset === "3p" && setup.isPreset;
  return html`<div class="callout">
    <p>${inequality}</p>
    ${isMeasured ? offerView(setup, msg("Make it fair: Red and Yellow wait at the start"), FAIR_FOR_THREE) : nothing}
  </div>`;
}

/** For one person with a rating, against a level that is stronger. */
function evenGameView(setup: Setup, variant: Variant): unknown {
  const preset = ratedPresetOf(variantWith(variant, { handicap: "off" }));
  const levels = setup.levels.slice(0, 2);
  const rating = preset && levels.includes(0) ? gameRatings(preset).at(-1) : undefined;
  const engineSeat = levels.findIndex((level) => level > 0);
  if (!preset || !rating || engineSeat < 0) return nothing;
  const rounds = evenHandicap(preset, rating.value, levels[engineSeat]);
  if (rounds === 0) return nothing;
  const label = msg(
    str`An even game: ${colourOf(engineSeat)} makes a first move in round ${rounds + 1}. It is not rated.`,
  );
  return offerView(setup, label, [0, 0].with(engineSeat, rounds).join("-"));
}

export function fairStartView(setup: Setup, variant: Variant | undefined, offersEven: boolean): unknown {
  if (setup.players === 3 && !setup.isStar) return threePlayersView(setup);
  return variant && offersEven ? evenGameView(setup, variant) : nothing;
}
