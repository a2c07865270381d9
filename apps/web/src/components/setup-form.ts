import { ratedPresetOf } from "@halma/ai/bots";
import { PRESET_NAMES, type PresetName, parseVariant, seatName, startPosition } from "@halma/core";
import { piecesEach, playerCountsOf, starCampsOf } from "@halma/core/rules";
import { MAX_SIZE, MIN_SIZE, STAR_SIZES } from "@halma/core/topology";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Setup } from "../state/setup.js";
import { evenLevel, gameRatings } from "../state/training/ratings.js";
import { checkbox, choice, numberField, type Options, textField } from "../ui/controls.js";
import { attempt } from "../ui/faults.js";
import { pawn, thumbnail } from "../ui/pictures.js";
import { redraw } from "../ui/view.js";
import {
  colourOf,
  formatNumber,
  playerName,
  playerNames,
  presetNames,
  presetSentences,
  sizeName,
} from "../ui/words.js";

const BOARD_SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => String(MIN_SIZE + index));

const seatsIn = (setup: Setup): number[] => [...Array(setup.players).keys()];

/** A preset's picture, name and sentence, for a card that is a radio button or a plain one. */
export function presetCardView(preset: PresetName): TemplateResult {
  return html`${guard([preset], () => thumbnail(startPosition(parseVariant(preset))))}
    <span><b>${presetNames()[preset]}</b> <small>${presetSentences()[preset]}</small></span>`;
}

export function presetsView(setup: Setup): TemplateResult {
  const card = (preset: PresetName): TemplateResult => html`<label class="preset">
    <input type="radio" name="preset" .checked=${live(preset === setup.preset && setup.isPreset)} @change=${() => setup.choosePreset(preset)} />
    ${presetCardView(preset)}
  </label>`;
  return html`<div class="presets" role="radiogroup" aria-label=${msg("Game")}>${PRESET_NAMES.map(card)}</div>`;
}

/** The levels, and the one between them that would give an even game. A seat keeps such a level if it has one. */
function playerOptions(setup: Setup, seat: number, offersEven: boolean): Options<number> {
  const variant = offersEven ? attempt(() => setup.variant()).value : undefined;
  const preset = variant && ratedPresetOf(variant);
  const options = new Map(playerNames());
  const level = setup.levels[seat];
  options.set(level, playerName(level));
  if (preset && gameRatings(preset).length > 0) {
    const even = evenLevel(preset);
    options.set(even, msg(str`An even game: level ${formatNumber(even)}`));
  }
  return [...options].sort(([a], [b]) => a - b);
}

export function seatFields(setup: Setup, offersEven: boolean): unknown {
  return seatsIn(setup).map((seat) => {
    const label = html`${pawn(seat)}${colourOf(seat)}`;
    const options = playerOptions(setup, seat, offersEven);
    return choice(label, options, setup.levels[seat], (level) => setup.setLevel(seat, level));
  });
}

export function firstMoveField(setup: Setup): unknown {
  const seats = Object.fromEntries(seatsIn(setup).map((seat) => [seatName(seat), colourOf(seat)]));
  if (setup.players === 1) return nothing;
  const choose = (first: string): void => {
    setup.isByLot = first === "lot";
    if (setup.isByLot) redraw();
    else setup.set("first", first);
  };
  const chosen = setup.isByLot ? "lot" : setup.rules.first;
  return choice(msg("First move"), { ...seats, lot: msg("Drawn by lot") }, chosen, choose);
}

function ruleField(setup: Setup, name: string, label: string, options: Options<string>): TemplateResult {
  return choice(label, options, setup.rules[name], (value) => setup.set(name, value));
}

export function playersField(setup: Setup): TemplateResult {
  const counts = playerCountsOf(parseVariant(setup.preset)).map((count) => [String(count), String(count)] as const);
  return ruleField(setup, "players", msg("Players"), counts);
}

/** The size and the camp, for a form that has no board to draw them on. */
export function boardFields(setup: Setup): TemplateResult {
  const { rules, players } = setup;
  if (setup.isStar) {
    const sizes = STAR_SIZES.map((size) => [String(size), sizeName(parseVariant(`star:size=${size}:camp=1`))] as const);
    const camps = starCampsOf({ size: Number(rules.size), players }).map(
      (camp) => [camp, String(piecesEach(parseVariant(`star:camp=${camp}`)))] as const,
    );
    return html`<div class="fields narrow">${ruleField(setup, "size", msg("Board"), sizes)}${ruleField(setup, "camp", msg("Pieces each"), camps)}</div>`;
  }
  const sizes = [...new Set([...BOARD_SIZES, rules.size])].map(
    (size) => [size, size.includes("x") ? size.replace("x", "×") : `${size}×${size}`] as const,
  );
  return html`<div class="fields narrow">
    ${ruleField(setup, "size", msg("Board"), sizes)}
    ${playersField(setup)}
    ${textField(msg("Pieces in each row of a camp"), rules.camp, (camp) => setup.set("camp", camp))}
  </div>`;
}

function handicapFields(setup: Setup): TemplateResult {
  const field = (rounds: string, seat: number): TemplateResult =>
    numberField(colourOf(seat), rounds, (text) => setup.typeHandicap(seat, text), 0);
  return html`<fieldset>
    <legend>${msg("Handicap: rounds to wait at the start")}</legend>
    <div class="fields narrow">${setup.handicap.map(field)}</div>
  </fieldset>`;
}

export function rulesView(setup: Setup): TemplateResult {
  const { rules, players, isStar } = setup;
  // The way across the star is about as long as that across 10×10.
  const size = isStar ? 10 : Math.max(...rules.size.split("x").map(Number));
  const toggle = (name: string, label: string, value = "on"): TemplateResult =>
    checkbox(label, rules[name] !== "off", (isOn) => setup.set(name, isOn ? value : "off"));
  // The limits that are proposed match the traditional ones: home by 40 on 16×16, and the goal by 30 on 8×8.
  const limit = (name: string, label: string, roundLabel: string, byDefault: number): TemplateResult =>
    html`${toggle(name, label, String(Math.round(byDefault)))}
      ${rules[name] === "off" ? nothing : html`<div class="indented">${numberField(roundLabel, rules[name], (round) => setup.set(name, round))}</div>`}`;
  const directions: Options<string> = [
    ["8", msg("All eight")],
    ...(players <= 2 ? [["6", msg("Six, as in Chinese checkers")] as const] : []),
    ["4", msg("Four, with no diagonals")],
  ];
  const homeRules = {
    off: msg("May be left and entered freely"),
    "no-return": msg("Once left, may not be entered again"),
    ...(!isStar && { "forced-exit": msg("Must be left first, and for good") }),
  };
  return html`<div class="fields wide">
      ${isStar ? nothing : ruleField(setup, "directions", msg("Directions"), directions)}
      ${ruleField(setup, "home-rule", msg("A player's home"), homeRules)}
      ${ruleField(setup, "jump", msg("A jump goes over"), { short: msg("A neighbouring piece"), long: msg("A piece at any distance") })}
      ${ruleField(setup, "lock", msg("A piece in its goal"), {
        end: msg("Must end its move there"),
        hop: msg("May not leave, even in mid-chain"),
        off: msg("May leave again"),
      })}
      ${ruleField(setup, "win", msg("A goal is complete"), {
        own: msg("When your own pieces fill it"),
        full: msg("When it is full, blockers included"),
      })}
    </div>
    ${limit("home-limit", msg("Home limit: a player who is late to leave home is out"), msg("Home must be empty by move"), 2.5 * size)}
    ${limit("move-limit", msg("Move limit: a player who is late to finish is out"), msg("The goal must be complete by move"), Math.max(20, 7.5 * size - 30))}
    ${players === 2 ? toggle("equal-turns", msg("Equal turns: the second player always gets to complete the round")) : nothing}
    ${players === 2 && rules["move-limit"] !== "off" ? html`<p class="aside indented">${msg("Without equal turns, a move limit favours the second player.")}</p>` : nothing}
    ${players === 4 ? toggle("teams", msg("Teams: Red and Yellow against Blue and Green")) : nothing}
    ${players > 2 && rules.teams === "off" ? toggle("play-on", msg("Play on for the other places once someone has won")) : nothing}
    ${players > 1 ? handicapFields(setup) : nothing}`;
}
