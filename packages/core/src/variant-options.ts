import { MAX_SEATS, seatName } from "./seat.js";
import { MAX_SIZE, MIN_SIZE, type Square, squareName, squareNamed } from "./square.js";
import { STAR_SIZES } from "./topology/shape.js";
import { type Rules, sized } from "./variant.js";

/** Tables by this type make the compiler ask what a new option means to them. */
export type OptionName =
  | "size"
  | "players"
  | "camp"
  | "teams"
  | "first"
  | "directions"
  | "jump"
  | "lock"
  | "win"
  | "home-limit"
  | "move-limit"
  | "equal-turns"
  | "play-on"
  | "home-rule"
  | "blocked"
  | "handicap";

/** One `name=value` of a variant's text. */
export interface VariantOption {
  readonly name: OptionName;
  /** The values that it takes, in words. */
  readonly values: string;
  /** The rule that a lower-case value sets, or undefined if it is not one of the values. */
  read(text: string, board: Rules["board"]): Partial<Rules> | undefined;
  write(rules: Rules): string;
}

interface Values<T> {
  readonly description: string;
  read(text: string): T | undefined;
  write(value: T): string;
}

function oneOf<const T>(choices: readonly T[], write: (value: T) => string = String): Values<T> {
  return {
    description: choices.map(write).join(", "),
    read: (text) => choices.find((choice) => write(choice).toLowerCase() === text),
    write,
  };
}

function between(least: number, most: number): Values<number> {
  return {
    description: `${least} to ${most}`,
    read: (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
    write: String,
  };
}

export const MAX_ROUND = 999_999_999;

const SWITCH = oneOf([false, true], (on) => (on ? "on" : "off"));

const LIMIT: Values<number | null> = {
  description: "off, or a round from 1",
  read: (text) => (text === "off" ? null : between(1, MAX_ROUND).read(text)),
  write: (round) => String(round ?? "off"),
};

const ROWS: Values<readonly number[]> = {
  description: "row lengths from 1, as in 4-3-2-1",
  read: (text) => (/^0*[1-9]\d*(-0*[1-9]\d*)*$/.test(text) ? text.split("-").map(Number) : undefined),
  write: (rows) => rows.join("-"),
};

const MAX_HANDICAP = 999;

const HANDICAP: Values<readonly number[]> = {
  description: `off, or each seat's passes up to ${MAX_HANDICAP}, as in 2-0`,
  read(text) {
    if (/^(off|0+(-0+)*)$/.test(text)) return [];
    const rounds = text.split("-").map(between(0, MAX_HANDICAP).read);
    return rounds.every((count) => count !== undefined) ? rounds : undefined;
  },
  write: (rounds) => rounds.join("-") || "off",
};

const SQUARES: Values<readonly Square[]> = {
  description: "off, or squares, as in d4-e5",
  read(text) {
    const names = text === "off" ? [] : text.split("-");
    const squares = names.map((name) =>
      /^.\d+$/.test(name) ? squareNamed(name[0], Number(name.slice(1))) : undefined,
    );
    return squares.every((square) => square !== undefined) ? squares : undefined;
  },
  write: (squares) => squares.map(squareName).join("-") || "off",
};

const SIZE: VariantOption = {
  name: "size",
  values: `${MIN_SIZE} to ${MAX_SIZE}, or files by ranks, as in 12x8; on the star ${STAR_SIZES.join(", ")}`,
  read(text, board) {
    if (board === "star") return STAR_SIZES.map(String).includes(text) ? sized(Number(text)) : undefined;
    const sides = text.split(/\s*x\s*/).map(between(MIN_SIZE, MAX_SIZE).read);
    return sides.length <= 2 && sides.every((side) => side !== undefined) ? sized(sides[0], sides.at(1)) : undefined;
  },
  write: ({ files, ranks }) => (files === ranks ? String(files) : `${files}x${ranks}`),
};

function option<K extends keyof Rules>(name: OptionName, key: K, values: Values<Rules[K]>): VariantOption {
  return {
    name,
    values: values.description,
    read(text) {
      const value = values.read(text);
      return value === undefined ? undefined : { [key]: value };
    },
    write: (rules) => values.write(rules[key]),
  };
}

/** In the order of the canonical text. */
export const VARIANT_OPTIONS: readonly VariantOption[] = [
  SIZE,
  option("players", "players", between(1, MAX_SEATS)),
  option("camp", "camp", ROWS),
  option("teams", "teams", SWITCH),
  option("first", "first", oneOf([...Array(MAX_SEATS).keys()], seatName)),
  option("directions", "directions", oneOf([8, 6, 4])),
  option("jump", "jump", oneOf(["short", "long"])),
  option("lock", "lock", oneOf(["end", "hop", "off"])),
  option("win", "win", oneOf(["own", "full"])),
  option("home-limit", "homeLimit", LIMIT),
  option("move-limit", "moveLimit", LIMIT),
  option("equal-turns", "equalTurns", SWITCH),
  option("play-on", "playOn", SWITCH),
  option("home-rule", "homeRule", oneOf(["off", "no-return", "forced-exit"])),
  option("blocked", "blocked", SQUARES),
  option("handicap", "handicap", HANDICAP),
];

/** The star has six directions, and all of its holes are open. */
export function optionsOf({ board }: Rules): readonly VariantOption[] {
  return VARIANT_OPTIONS.filter(({ name }) => board === "square" || (name !== "blocked" && name !== "directions"));
}
