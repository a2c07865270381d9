import type { Variant } from "@halma/core";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { BookOpen } from "lucide";
import { appStore } from "../state/app-store.js";
import { button } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { colourOf, variantName } from "../ui/words.js";

/** The rules of the game in hand, a sentence each. */
function rulesOf({
  teams,
  directions,
  jump,
  lock,
  win,
  homeRule,
  homeLimit,
  moveLimit,
  equalTurns,
  blocked,
  handicap,
}: Variant): string[] {
  const rules = [
    msg("Be the first to bring all your pieces into the camp opposite, your goal."),
    teams && msg("Partners sit opposite each other, and both must finish."),
    msg(
      str`On your turn, move one piece. It may step to an empty neighbouring square, in any of ${directions} directions.`,
    ),
    jump === "long"
      ? msg("Or it may jump over one piece at any distance, and land as far behind it.")
      : msg("Or it may jump over a neighbour of any colour, to the empty square behind it."),
    msg("After a jump it may jump again, as often as it can. Nothing is ever captured."),
    blocked.length > 0 && msg("No piece may enter a blocked square, or jump over one."),
    ...handicap.map(
      (rounds, seat) => rounds > 0 && msg(str`${colourOf(seat)} waits, and makes a first move in round ${rounds + 1}.`),
    ),
    lock !== "off" && msg("A piece that has reached its goal stays there."),
    win === "full" && msg("Your goal also counts as filled if a rival's pieces stand in it beside yours."),
    homeRule !== "off" && msg("A piece that has left its home may not return."),
    homeRule === "forced-exit" && msg("While you have pieces at home, you must move those first."),
    homeLimit && msg(str`Home must be empty by move ${homeLimit}.`),
    moveLimit && msg(str`The goal must be complete by move ${moveLimit}.`),
    equalTurns && msg("Equal turns: the second player always gets to complete the round"),
  ];
  return rules.filter((rule) => typeof rule === "string");
}

/** Learn is another page, so it is not offered where leaving would keep others waiting. */
export function rulesButton(variant: Variant, offersLessons: boolean): TemplateResult {
  const content = (close: () => void): TemplateResult => {
    const learn = (): void => {
      close();
      appStore.go("learn");
    };
    return html`<p class="aside">${variantName(variant)}</p>
      <ul class="rules">${rulesOf(variant).map((rule) => html`<li>${rule}</li>`)}</ul>
      <div class="row end">
        ${offersLessons ? button(msg("Try them on a board"), learn) : nothing}
        ${button(msg("Back to the game"), close, { look: "primary" })}
      </div>`;
  };
  return button(msg("Rules"), () => showDialog(() => msg("Rules"), content, "narrow"), {
    icon: BookOpen,
    look: "tile",
  });
}
