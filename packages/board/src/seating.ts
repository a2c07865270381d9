import { HalmaError, type Seat, type Variant } from "@halma/core";
import { quote, seatsOf, suggest } from "@halma/core/internal";
import { seatOfLetter } from "@halma/notation/internal";

const PLAYERS = ["human", "engine", "remote"] as const;

export type Player = (typeof PLAYERS)[number];

/** Reads the `players` attribute. Seats that it leaves out are people. */
export function parsePlayers(text: string, variant: Variant): Player[] {
  const words = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (words.length > variant.players) {
    throw new HalmaError(
      "bad-players",
      `players lists ${words.length} seats, but ${variant.name} has ${variant.players}`,
    );
  }
  return seatsOf(variant).map((seat) => {
    const word = words[seat] ?? "human";
    const player = PLAYERS.find((known) => known === word);
    if (!player) throw new HalmaError("bad-players", `there is no player ${quote(word)}; ${suggest(word, PLAYERS)}`);
    return player;
  });
}

export function parseOrientation(text: string, variant: Variant): Seat {
  const letter = text.trim() || "A";
  const seat = letter.length === 1 ? seatOfLetter(letter) : -1;
  if (seat >= 0 && seat < variant.players) return seat;
  throw new HalmaError("bad-orientation", `orientation must be a seat of ${variant.name}, not ${quote(text)}`);
}
