import type { Seat, Variant } from "@halma/core";
import { createError, quote } from "@halma/core/errors";
import { NOBODY, seatOfLetter, seatsOf } from "@halma/core/rules";

/** A number is an engine's level. */
export type Player = "human" | "remote" | number;

const DEFAULT_LEVEL = 4;

/** Reads the `players` attribute. Seats that it leaves out are people. */
export function parsePlayers(text: string, variant: Variant): Player[] {
  const words =
    text
      .toLowerCase()
      .replace(/\s*:\s*/g, ":")
      .match(/[^\s,]+/g) ?? [];
  const refuse = (reason: string): never => {
    throw createError("bad-players", reason);
  };
  if (words.length > variant.players)
    refuse(`players lists ${words.length} seats, but ${variant.name} has ${variant.players}`);
  return seatsOf(variant).map((seat) => {
    const word = words[seat] ?? "human";
    if (word === "human" || word === "remote") return word;
    const engine =
      /^engine(?::([1-8]))?$/.exec(word) ??
      refuse(`a player is human, remote, engine or engine:1 to 8, not ${quote(word)}`);
    return Number(engine[1] ?? DEFAULT_LEVEL);
  });
}

export function parseOrientation(text: string, variant: Variant, isLenient: boolean): Seat {
  const letter = text.trim() || "A";
  const seat = seatOfLetter(letter);
  if (seat !== NOBODY && seat < variant.players) return seat;
  if (isLenient) return 0;
  throw createError("bad-orientation", `orientation must be a seat of ${variant.name}, not ${quote(text)}`);
}
