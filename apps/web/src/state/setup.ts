// The choices for a new game: its clocks, its rules and its players.

import { type PresetName, parseVariant, type Seat, seatName, type Variant } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { MAX_SEATS, optionsOf } from "@halma/core/rules";
import { attempt } from "../ui/faults.js";
import { redraw } from "../ui/view.js";

export const SECOND = 1000;
export const MINUTE: number = 60 * SECOND;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;

function total(minutes: number, incrementSeconds: number): TimeControl {
  return { time: minutes * MINUTE, increment: incrementSeconds * SECOND, isPerMove: false };
}

function daysPerMove(days: number): TimeControl {
  return { time: days * DAY, increment: 0, isPerMove: true };
}

/** A classic game takes some eighty moves each, so the increment matters more than in chess. */
export const TOTAL_TIMES: readonly TimeControl[] = [
  total(3, 2),
  total(5, 5),
  total(10, 5),
  total(20, 10),
  total(45, 15),
];

export const DAYS_PER_MOVE: readonly TimeControl[] = [1, 3, 7, 14].map(daysPerMove);

/** By option name, as in a variant's text. */
type RuleValues = Readonly<Record<string, string>>;

/** Tried in turn when the camp no longer fits the board. */
const SMALLER_CAMPS = ["5-4-3-2-1", "4-3-2-1", "3-2-1", "2-1"];

const valuesOf = (variant: Variant): RuleValues =>
  Object.fromEntries(optionsOf(variant).map(({ name, write }) => [name, write(variant)]));

/** The choices for a new game. While they are being made they may not be playable, and `variant()` says why. */
export class Setup {
  preset: PresetName;
  rules: RuleValues;
  /** For every seat that a game can have, so that none is forgotten when the number of players changes. */
  levels: readonly number[];
  isByLot = false;
  /** The camp that was chosen, which comes back when a board has room for it again. */
  private wantedCamp: string;

  constructor(variant: Variant, levels: readonly number[]) {
    this.preset = variant.preset;
    this.rules = valuesOf(variant);
    this.wantedCamp = this.rules.camp;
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
    this.wantedCamp = this.rules.camp;
    redraw();
  }

  setLevel(seat: Seat, level: number): void {
    this.levels = this.levels.with(seat, level);
    redraw();
  }

  /** Whether the rules are just those of the preset, whoever moves first and however many play on the star. */
  get isPreset(): boolean {
    const name = attempt(() => this.variant("A")).value?.name;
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
    if (name === "camp") this.wantedCamp = value;
    this.rules = rules;
    if (name === "size" || name === "players") {
      const fits = (camp: string): unknown => attempt(() => this.variant(rules.first, camp)).value;
      rules.camp = [this.wantedCamp, ...SMALLER_CAMPS].find(fits) ?? rules.camp;
    }
    redraw();
  }

  variant(first: string = this.rules.first, typedCamp: string = this.rules.camp): Variant {
    const camp = typedCamp.trim().replace(/\s*[\s,-]\s*/g, "-");
    const options = Object.entries({ ...this.rules, camp, first }).map((option) => option.join("="));
    return parseVariant([this.preset, ...options].join(":"));
  }

  /** The variant to play, with the lot drawn if there is one. */
  draw(): Variant {
    return this.variant(this.isByLot ? seatName(Math.floor(Math.random() * this.players)) : undefined);
  }
}
