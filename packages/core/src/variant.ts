import type { Seat } from "./seat.js";
import type { Square } from "./square.js";

export type PresetName = "classic" | "10x10" | "8x8" | "3p" | "4p" | "teams" | "star" | "csci561";

export interface Rules {
  readonly board: "square" | "star";
  /** How many files and ranks the board spans, and the greater of the two. */
  readonly files: number;
  readonly ranks: number;
  readonly size: number;
  readonly players: number;
  /** The row lengths of A's home, from rank 1 up; on the star, from its base to its tip. */
  readonly camp: readonly number[];
  readonly teams: boolean;
  readonly first: Seat;
  readonly directions: 4 | 6 | 8;
  readonly jump: "short" | "long";
  readonly lock: "end" | "hop" | "off";
  readonly win: "own" | "full";
  readonly homeLimit: number | null;
  readonly moveLimit: number | null;
  readonly equalTurns: boolean;
  readonly playOn: boolean;
  readonly homeRule: "off" | "no-return" | "forced-exit";
  /** The squares that no piece may enter or pass, in rising order. */
  readonly blocked: readonly Square[];
  /** By seat: the rounds at the start in which it must pass. Empty if nobody must. */
  readonly handicap: readonly number[];
}

/** Rules that are known to be playable. Get one from `parseVariant`. */
export interface Variant extends Rules {
  /** The canonical text: the preset, then the options that differ from it. */
  readonly name: string;
  readonly preset: PresetName;
}

export const sized = (files: number, ranks: number = files): Pick<Rules, "files" | "ranks" | "size"> => ({
  files,
  ranks,
  size: Math.max(files, ranks),
});

const CLASSIC: Rules = {
  board: "square",
  ...sized(16),
  players: 2,
  camp: [5, 5, 4, 3, 2],
  teams: false,
  first: 0,
  directions: 8,
  jump: "short",
  lock: "end",
  win: "own",
  homeLimit: null,
  moveLimit: null,
  equalTurns: false,
  playOn: false,
  homeRule: "off",
  blocked: [],
  handicap: [],
};

const FOUR_PLAYERS: Rules = { ...CLASSIC, players: 4, camp: [4, 4, 3, 2] };

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  classic: CLASSIC,
  "10x10": { ...CLASSIC, ...sized(10), camp: [5, 4, 3, 2, 1] },
  "8x8": { ...CLASSIC, ...sized(8), camp: [4, 3, 2, 1] },
  "3p": { ...CLASSIC, players: 3 },
  "4p": FOUR_PLAYERS,
  teams: { ...FOUR_PLAYERS, teams: true },
  star: { ...CLASSIC, board: "star", ...sized(17), camp: [4, 3, 2, 1], directions: 6 },
  csci561: { ...CLASSIC, win: "full", homeRule: "forced-exit" },
};

export const PRESET_NAMES: readonly PresetName[] = Object.freeze(Object.keys(PRESETS) as PresetName[]);

export function seatsOf(rules: Rules): Seat[] {
  return Array.from({ length: rules.players }, (_, seat) => seat);
}

export function piecesEach(rules: Rules): number {
  return rules.camp.reduce((sum, row) => sum + row, 0);
}

/** Whether a position can play differently in another round. */
export function dependsOnRound({ homeLimit, moveLimit, handicap }: Rules): boolean {
  return homeLimit !== null || moveLimit !== null || handicap.length > 0;
}

/** The next seat opens a rematch, unless a handicap has set the order. */
export function firstInRematch({ first, players, handicap }: Rules): Seat {
  return handicap.length > 0 ? first : (first + 1) % players;
}

/** How many sides compete: partners are one side. */
export function sideCount(rules: Rules): number {
  return rules.teams ? 2 : rules.players;
}

export function sideOf(rules: Rules, seat: Seat): number {
  return rules.teams ? seat & 1 : seat;
}

export function sidesOf(rules: Rules): number[] {
  return seatsOf(rules).slice(0, sideCount(rules));
}

export function seatsOfSide(rules: Rules, side: number): Seat[] {
  return seatsOf(rules).filter((seat) => sideOf(rules, seat) === side);
}
