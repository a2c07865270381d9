// The choices for a new game: its rules and its players.

import {
  type PresetName,
  parseVariant,
  type Seat,
  type Square,
  seatName,
  squareName,
  startPosition,
  type Variant,
} from "@halma/core";
import { MAX_SEATS, optionsOf, variantWith } from "@halma/core/rules";
import { imagesOf, topologyOf } from "@halma/core/topology";
import { attempt } from "../ui/faults.js";
import { redraw } from "../ui/view.js";
import { giveClock } from "./games/game-clock.js";
import { OpenGame } from "./games/open-game.js";
import { StoredValue } from "./stored-value.js";
import { lastClock, timeControlOf } from "./time-control.js";

/** A newcomer's is short, and against the easiest level. */
const FIRST_GAME = { variant: "8x8", levels: [0, 1], isByLot: false };

export const lastSetup: StoredValue<typeof FIRST_GAME> = new StoredValue("new-game", FIRST_GAME);

export const lastVariant = (): Variant =>
  attempt(() => parseVariant(lastSetup.value.variant)).value ?? parseVariant(FIRST_GAME.variant);

/** A game like the last one that was set up. It waits for a person's move. */
export function proposedGame(): OpenGame {
  const variant = lastVariant();
  const levels = new Setup(variant, lastSetup.value.levels).levels.slice(0, variant.players);
  const first = Math.max(0, levels[variant.first] === 0 ? variant.first : levels.indexOf(0));
  const open = OpenGame.from(startPosition(variantWith(variant, { first: seatName(first) })), levels.with(first, 0));
  const control = timeControlOf(lastClock.value);
  if (control) giveClock(open, control);
  return open;
}

/** By option name, as in a variant's text. */
type RuleValues = Readonly<Record<string, string>>;

/** Tried in turn when the camp no longer fits the board. */
const SMALLER_CAMPS = ["5-4-3-2-1", "4-3-2-1", "3-2-1", "2-1", "1"];

const valuesOf = (variant: Variant): RuleValues =>
  Object.fromEntries(optionsOf(variant).map(({ name, write }) => [name, write(variant)]));

function variantOf(preset: PresetName, rules: RuleValues): Variant {
  const camp = rules.camp.trim().replace(/\s*[\s,-]\s*/g, "-");
  const options = Object.entries({ ...rules, camp }).map((option) => option.join("="));
  return parseVariant([preset, ...options].join(":"));
}

/** Of each set of images, the one nearest to A's corner. The others move when the board's size changes. */
function ownBlockedOf(variant: Variant): string[] {
  const topology = topologyOf(variant);
  const byAdvance = (a: Square, b: Square): number => topology.advanceOf(0, a) - topology.advanceOf(0, b) || a - b;
  return variant.blocked.filter((square) => imagesOf(variant, square).sort(byAdvance)[0] === square).map(squareName);
}

/** The choices for a new game. While they are being made they may not be playable, and `variant()` says why. */
export class Setup {
  preset: PresetName;
  rules: RuleValues;
  /** For every seat that a game can have, so that none is forgotten when the number of players changes. */
  levels: readonly number[];
  isByLot = false;
  /** Whether the handicap was chosen to suit the levels, and so goes when one of them changes. */
  isHandicapForLevels = false;
  /** What was chosen, which comes back when the players and the board allow it again. */
  private wantedSize: string;
  private wantedCamp: string;
  private wantedBlocked: readonly string[];
  /** The fields behind a handicap, whose text may be no number. */
  private typed: { readonly handicap: string; readonly fields: readonly string[] } | undefined;

  constructor(variant: Variant, levels: readonly number[]) {
    this.preset = variant.preset;
    this.rules = valuesOf(variant);
    this.wantedSize = this.rules.size;
    this.wantedCamp = this.rules.camp;
    this.wantedBlocked = ownBlockedOf(variant);
    this.levels = Array.from({ length: MAX_SEATS }, (_, seat) => levels[seat] ?? levels.at(-1) ?? 0);
  }

  get players(): number {
    return Number(this.rules.players);
  }

  get isStar(): boolean {
    return this.preset === "star";
  }

  get hasBadLimit(): boolean {
    return ["home-limit", "move-limit"].some((name) => !/^(off|0*[1-9]\d*)$/.test(this.rules[name]));
  }

  choosePreset(preset: PresetName): void {
    this.preset = preset;
    this.rules = valuesOf(parseVariant(preset));
    this.wantedSize = this.rules.size;
    this.wantedCamp = this.rules.camp;
    this.wantedBlocked = [];
    redraw();
  }

  setLevel(seat: Seat, level: number): void {
    this.levels = this.levels.with(seat, level);
    if (this.isHandicapForLevels) this.set("handicap", "off");
    redraw();
  }

  /** Whether the rules are just those of the preset, whoever moves first, whoever waits and however many play on the star. */
  get isPreset(): boolean {
    const name = attempt(() => variantOf(this.preset, { ...this.rules, first: "A", handicap: "off" })).value?.name;
    return (this.isStar ? name?.replace(/:players=\d/, "") : name) === this.preset;
  }

  /** Sets an option, and puts back any other that it rules out. */
  set(name: string, value: string): void {
    const rules = { ...this.rules, [name]: value };
    const players = Number(rules.players);
    const isLimitNew = name === "players" || (name === "move-limit" && this.rules[name] === "off");
    if (isLimitNew && rules["move-limit"] !== "off") rules["equal-turns"] = "on";
    if (players !== 2) rules["equal-turns"] = "off";
    if (players !== 4) rules.teams = "off";
    if (players < 3 || rules.teams === "on") rules["play-on"] = "off";
    if (players > 2 && rules.directions === "6") rules.directions = "8";
    if (rules.first > seatName(players - 1)) rules.first = "A";
    if (name === "players") rules.handicap = "off";
    if (name === "size") this.wantedSize = value;
    rules.size = players > 2 ? String(Math.max(...this.wantedSize.split("x").map(Number))) : this.wantedSize;
    if (name === "handicap") this.isHandicapForLevels = false;
    if (name === "camp") this.wantedCamp = value;
    this.rules = rules;
    if (name === "size" || name === "players") this.refit();
    redraw();
  }

  /** By seat, as typed. */
  get handicap(): readonly string[] {
    const { typed, rules } = this;
    if (typed?.handicap === rules.handicap) return typed.fields;
    const rounds = rules.handicap === "off" ? [] : rules.handicap.split("-");
    return Array.from({ length: this.players }, (_, seat) => rounds[seat] ?? "0");
  }

  get hasBadHandicap(): boolean {
    return this.handicap.some((rounds) => !/^0*\d{0,3}$/.test(rounds));
  }

  /** A field that has been emptied waits no rounds. */
  typeHandicap(seat: Seat, text: string): void {
    const fields = this.handicap.with(seat, text);
    this.typed = { handicap: fields.map((rounds) => rounds || "0").join("-"), fields };
    this.set("handicap", this.typed.handicap);
  }

  private refit(): void {
    const adopt = (changes: RuleValues): boolean => {
      const rules = { ...this.rules, ...changes };
      const fits = attempt(() => variantOf(this.preset, rules)).value !== undefined;
      if (fits) this.rules = rules;
      return fits;
    };
    [this.wantedCamp, ...SMALLER_CAMPS].some((camp) => adopt(this.isStar ? { camp } : { camp, blocked: "off" }));
    const kept: string[] = [];
    for (const square of this.wantedBlocked) if (adopt({ blocked: [...kept, square].join("-") })) kept.push(square);
  }

  variant(first: string = this.rules.first): Variant {
    return variantOf(this.preset, { ...this.rules, first });
  }

  /** The variant to play, with the lot drawn if there is one. */
  draw(): Variant {
    return this.variant(this.isByLot ? seatName(Math.floor(Math.random() * this.players)) : undefined);
  }
}
