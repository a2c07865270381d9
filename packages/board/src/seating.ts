import { HalmaError, type Seat, type Variant } from "@halma/core";
import { quote, seatsOf } from "@halma/core/internal";
import { seatOfLetter } from "@halma/notation/internal";

/** A number is an engine's level. */
export type Player = "human" | "remote" | number;

const USUAL_LEVEL = 4;

/** Reads the `players` attribute. Seats that it leaves out are people. */
export function parsePlayers(text: string, variant: Variant): Player[] {
  const words =
    text
      .toLowerCase()
      .replace(/\s*:\s*/g, ":")
      .match(/[^\s,]+/g) ?? [];
  const refuse = (reason: string): never => {
    throw new HalmaError("bad-players", reason);
  };
  if (words.length > variant.players)
    refuse(`players lists ${words.length} seats, but ${variant.name} has ${variant.players}`);
  return seatsOf(variant).map((seat) => {
    const word = words[seat] ?? "human";
    if (word === "human" || word === "remote") return word;
    const engine =
      /^engine(?::([1-8]))?$/.exec(word) ??
      refuse(`a player is human, remote, engine or engine:1 to 8, not ${quote(word)}`);
    return Number(engine[1] ?? USUAL_LEVEL);
  });
}

export function parseOrientation(text: string, variant: Variant, isLenient: boolean): Seat {
  const letter = text.trim() || "A";
  const seat = letter.length === 1 ? seatOfLetter(letter) : -1;
  if (seat >= 0 && seat < variant.players) return seat;
  if (isLenient) return 0;
  throw new HalmaError("bad-orientation", `orientation must be a seat of ${variant.name}, not ${quote(text)}`);
}
