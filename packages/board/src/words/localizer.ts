import type { HalmaError, Position, Seat, Variant } from "@halma/core";
import type { RefusalCode } from "@halma/core/errors";
import { hasFinished, outcomeOf, SEAT_LETTERS, seatOfLetter, seatsOf } from "@halma/core/rules";
import { translations } from "#load";
import { en, type Words } from "./en.js";

/** Something to say, in whichever language is current when it is shown. */
export type Remark = (localizer: Localizer) => string;

/** `de` for `de-AT`. */
export const baseLanguageOf = (tag: string): string => tag.toLowerCase().split("-")[0];

/** The nearest `lang`, looking out through shadow roots too. */
export function languageOf(element: Element | undefined): string {
  if (!element) return "";
  return (
    element.closest("[lang]:not([lang=''])")?.getAttribute("lang") ??
    languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

/** Words for one board: in its language, and with its record's names for the players. */
export class Localizer {
  readonly language: string;
  readonly words: Words;
  readonly #tags: ReadonlyMap<string, string>;

  constructor(languageTag: string, tags: ReadonlyMap<string, string> = new Map()) {
    const language = baseLanguageOf(languageTag);
    const words = Object.hasOwn(translations(), language) ? translations()[language] : undefined;
    this.language = words ? language : "en";
    this.words = words ?? en;
    this.#tags = tags;
  }

  colour(seat: Seat): string {
    return this.words.seats[seat];
  }

  name(seat: Seat): string {
    const names = Array.from(SEAT_LETTERS, (letter) => this.#tags.get(letter)?.trim());
    const name = names[seat];
    if (!name) return this.colour(seat);
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${this.colour(seat)})`;
  }

  say(template: string, seat: Seat = 0, details: Readonly<Record<string, string | number>> = {}): string {
    return template.replace(/\{(\w+)\}/g, (_, key: string) =>
      key === "seat" ? this.name(seat) : String(details[key]),
    );
  }

  /** Why a move is refused, if this language has words of its own for that. */
  refusal({ code, details }: HalmaError): string | undefined {
    const template = this.words.refusals[code as RefusalCode];
    return template && this.say(template, seatOfLetter(String(details.seat)), details);
  }

  /** Who has won a game that is over. */
  result(variant: Variant, places: readonly number[]): string {
    const { words } = this;
    const { kind, winners } = outcomeOf(variant, places);
    const [seat = 0, partner = seat] = winners;
    const template = kind !== "win" ? words[kind] : variant.teams ? words.teamWins : words.wins;
    return this.say(template, seat, { partner: this.name(partner) });
  }

  /** The places of three or more players once they are settled, and otherwise who is out. */
  standing({ variant, places, done }: Position): string {
    if (places && variant.players > 2 && !variant.teams) {
      const ranked = seatsOf(variant).sort((a, b) => places[a] - places[b]);
      return ranked.map((seat) => `${places[seat]}.\u00a0${this.name(seat)}`).join(", ");
    }
    const out = variant.players > 1 ? done.filter((exit) => !hasFinished(exit)) : [];
    return out.map(({ seat }) => this.say(this.words.out, seat)).join(", ");
  }
}
