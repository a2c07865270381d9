// The app's names for variants, seats, players and results, and its numbers.
// No sentence bends a colour's name or counts in the plural, so that each has one form in every language.

import type { Mark } from "@halma/ai";
import { MAX_LEVEL } from "@halma/ai/bots";
import type { Phase } from "@halma/ai/coach";
import { Localizer } from "@halma/board/view";
import {
  type Position,
  PRESET_NAMES,
  type PresetName,
  parseVariant,
  type Seat,
  terminationOf,
  type Variant,
} from "@halma/core";
import type { OptionName } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import { msg, str } from "@lit/localize";

const STAR_SEATINGS = ["players=3", "players=4", "players=4:teams=on", "players=6", "players=1"];

/** What lists of games offer, and what is tried on a text that names no rules. */
export const COMMON_VARIANTS: readonly Variant[] = PRESET_NAMES.flatMap((preset) =>
  preset === "star" ? [preset, ...STAR_SEATINGS.map((seating) => `star:${seating}`)] : [preset],
).map((text) => parseVariant(text));

/** An engine's seat is known by its name, so that links and records keep it. */
export const nameOfLevel = (level: number): string => `Halma level ${level}`;

/** A person is level 0. An even game's level has a decimal. */
export function levelOfName(name: string): number {
  const level = Number(/^Halma level ([1-9](\.[1-9])?)$/.exec(name)?.[1] ?? 0);
  return level <= MAX_LEVEL ? level : 0;
}

/** The board's own words, which name the colours, the winner and the reasons for refusing a move. */
export const localizer = (): Localizer => new Localizer(document.documentElement.lang);

export const colourOf = (seat: Seat): string => localizer().colour(seat);

export const colourNames = (seats: readonly Seat[]): [Seat, string][] => seats.map((seat) => [seat, colourOf(seat)]);

export function presetNames(): Record<PresetName, string> {
  return {
    classic: msg("Classic"),
    "10x10": "10×10",
    "8x8": "8×8",
    "3p": msg("Three players"),
    "4p": msg("Four players"),
    teams: msg("Teams"),
    star: msg("Star"),
    csci561: "CSCI 561",
  };
}

export function presetSentences(): Record<PresetName, string> {
  return {
    classic: msg("The game of 1883: 16×16, with 19 pieces each."),
    "10x10": msg("A shorter game, with 15 pieces each."),
    "8x8": msg("A quick game on a chessboard, with 10 pieces each."),
    "3p": msg("The full board, with one corner left empty."),
    "4p": msg("Everyone for themselves, with 13 pieces each."),
    teams: msg("Two against two. Both partners must finish."),
    star: msg("Sternhalma, or Chinese checkers, for up to six players."),
    csci561: msg("A university course's rules: pieces must leave home first."),
  };
}

const isNamedBySize = ({ preset }: Variant): boolean => /^\d+x/.test(preset);

export const sizeName = (rules: Variant): string =>
  rules.board === "star" ? msg(str`holes: ${topologyOf(rules).squares.length}`) : `${rules.files}×${rules.ranks}`;

export const baseName = (variant: Variant): string =>
  isNamedBySize(variant) ? sizeName(variant) : presetNames()[variant.preset];

/** How a variant differs from its preset. */
export function ruleNotes(variant: Variant): string[] {
  const { players, camp, teams, first, directions, lock, homeLimit, moveLimit } = variant;
  const notes: Record<OptionName, string> = {
    size: isNamedBySize(variant) ? "" : sizeName(variant),
    players: msg(str`players: ${players}`),
    camp: msg(str`camp ${camp.join("-")}`),
    teams: teams ? msg("in teams") : msg("no teams"),
    first: msg(str`${colourOf(first)} starts`),
    directions: msg(str`directions: ${directions}`),
    jump: msg("long jumps"),
    lock: lock === "hop" ? msg("strict goal lock") : msg("no goal lock"),
    win: variant.win === "full" ? msg("no blocking") : msg("blocking allowed"),
    "home-limit": msg(str`home limit ${homeLimit}`),
    "move-limit": msg(str`move limit ${moveLimit}`),
    "equal-turns": msg("equal turns"),
    "play-on": msg("played for places"),
    "home-rule": { off: msg("no home rule"), "no-return": msg("no return home"), "forced-exit": msg("forced exit") }[
      variant.homeRule
    ],
    blocked: msg(str`blocked squares: ${variant.blocked.length}`),
    handicap: msg(str`handicap ${variant.handicap.join("\u2011")}`),
  };
  const [, ...options] = variant.name.split(":");
  return options.map((option) => notes[option.split("=")[0] as OptionName]).filter(Boolean);
}

export const variantName = (variant: Variant): string => [baseName(variant), ...ruleNotes(variant)].join(", ");

/** The presets, and the star for each number of players, by their texts. */
export const gameNames = (): Record<string, string> =>
  Object.fromEntries(COMMON_VARIANTS.map((variant) => [variant.name, variantName(variant)]));

/** Level 0 is a person. */
export function playerName(level: number): string {
  return level === 0 ? msg("Person") : msg(str`Engine, level ${formatNumber(level)}`);
}

export const playerNames = (): [level: number, name: string][] =>
  Array.from({ length: MAX_LEVEL + 1 }, (_, level) => [level, playerName(level)]);

export function sideName(variant: Variant, side: number): string {
  return variant.teams ? msg(str`${colourOf(side)} and ${colourOf(side + 2)}`) : colourOf(side);
}

export function phaseNames(): Record<Phase, string> {
  return { opening: msg("Opening"), contact: msg("Contact"), race: msg("Race") };
}

export function markName(mark: Mark): string {
  return { inaccuracy: msg("Inaccuracy"), mistake: msg("Mistake"), blunder: msg("Blunder") }[mark];
}

export function resultText(variant: Variant, places: readonly number[]): string {
  return localizer().result(variant, places);
}

/** Who plays a seat: an engine by its level, or a person by any name. */
export const nameOf = (name: string, level: number): string => (level > 0 ? playerName(level) : name);

interface Titled {
  readonly title: string;
  readonly names: readonly string[];
  readonly levels: readonly number[];
}

/** A game's own title, or else who played it. */
export function titleOf({ title, names, levels }: Titled): string {
  return title || names.map((name, seat) => nameOf(name, levels[seat]) || colourOf(seat)).join(" – ");
}

/** Moves are counted as the list of moves numbers them: one for each round. */
export function summaryText(variant: Variant, places: readonly number[] | null, plies: number): string {
  const result = places ? resultText(variant, places) : msg("Unfinished");
  return [variantName(variant), msg(str`Moves: ${Math.ceil(plies / variant.players)}`), result].join(" · ");
}

export function endingText(position: Position): string {
  const endings: Record<string, string> = {
    finished: msg("The goal is complete."),
    resigned: msg("By resignation."),
    forfeited: msg("By forfeit."),
    "home-limit": msg("A piece was still at home at the home limit."),
    "move-limit": msg("The move limit was reached."),
  };
  return endings[terminationOf(position) ?? ""] ?? "";
}

/** A format is slow to make, and live analysis shows many numbers. */
const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  const { lang } = document.documentElement;
  const key = lang + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(lang, options);
  formats.set(key, format);
  return format.format(value);
}

export const percent = (share: number): string => formatNumber(share, { style: "percent" });

export const tenths = (value: number, signDisplay: "auto" | "exceptZero" = "auto"): string =>
  formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay });

export const deadText = (): string =>
  msg("The position is dead: a piece is walled into a full goal, so nobody can ever finish.");
