import { type HalmaError, type Position, type Seat, seatName } from "@halma/core";
import { hasFinished, seatsOf } from "@halma/core/internal";
import { seatOfLetter } from "@halma/notation/internal";
import { en, type Words } from "./en.js";
import { hu } from "./hu.js";
import { pl } from "./pl.js";

/** Something to say, in whichever language is current when it is shown. */
export type Remark = (speaker: Speaker) => string;

const LANGUAGES = new Map(Object.entries({ en, pl, hu }));

/** The nearest `lang`, looking out through shadow roots too. */
function languageOf(element: Element | undefined): string {
  if (!element) return "";
  return (
    element.closest("[lang]:not([lang=''])")?.getAttribute("lang") ??
    languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

/** Words for one board: in its language, and with its record's names for the players. */
export class Speaker {
  readonly language: string;
  readonly words: Words;
  readonly #tags: ReadonlyMap<string, string>;

  constructor(element: Element, tags: ReadonlyMap<string, string>) {
    const [language] = languageOf(element).toLowerCase().split("-");
    this.language = LANGUAGES.has(language) ? language : "en";
    this.words = LANGUAGES.get(language) ?? en;
    this.#tags = tags;
  }

  colour(seat: Seat): string {
    return this.words.seats.split("|")[seat];
  }

  name(seat: Seat): string {
    return this.#tags.get(seatName(seat))?.trim() || this.colour(seat);
  }

  say(template: string, seat: Seat = 0, details: Readonly<Record<string, string | number>> = {}): string {
    return template.replace(/\{(\w+)\}/g, (_, key: string) =>
      key === "seat" ? this.name(seat) : String(details[key]),
    );
  }

  refusal({ code, reason, details }: HalmaError): string {
    return this.say(this.words.refusals[code] ?? reason, seatOfLetter(String(details.seat)), details);
  }

  /** Who has won a game that is over. */
  result({ variant, places }: Position): string {
    const { words } = this;
    const winners = seatsOf(variant).filter((seat) => places?.[seat] === 1);
    if (variant.players === 1) return this.say(winners.length > 0 ? words.finished : words.out);
    if (winners.length === variant.players) return words.draw;
    return this.say(variant.teams ? words.teamWins : words.wins, winners[0], {
      partner: this.name(winners.at(-1) ?? 0),
    });
  }

  /** The places of three or four players once they are settled, and otherwise who is out. */
  standing({ variant, places, done }: Position): string {
    if (places && variant.players > 2 && !variant.teams) {
      const ranked = seatsOf(variant).sort((a, b) => places[a] - places[b]);
      return ranked.map((seat) => `${places[seat]}.\u00a0${this.name(seat)}`).join(", ");
    }
    const out = variant.players > 1 ? done.filter((exit) => !hasFinished(exit)) : [];
    return out.map(({ seat }) => this.say(this.words.out, seat)).join(", ");
  }
}
