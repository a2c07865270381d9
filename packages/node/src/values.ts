// Reading what a user has typed for a flag, or written for it in a file or a program.
import { quote, suggest } from "@halma/core/errors";
import { refuse } from "./failure.js";

export function readWhole(flag: string, text: string, least = 1, most: number = Number.MAX_SAFE_INTEGER): number {
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most.toLocaleString("en")}`;
  const value = /^\d+(e\d+)?$|^\d{1,3}([,_]\d{3})+$/i.test(text.trim())
    ? Number(text.replace(/[,_]/g, ""))
    : Number.NaN;
  return value >= least && value <= most
    ? value
    : refuse(`--${flag} takes a whole number ${range}, not ${quote(text)}`);
}

export function readChoice<Choice extends string>(flag: string, text: string, choices: readonly Choice[]): Choice {
  return (
    choices.find((choice) => choice === text.trim().toLowerCase()) ??
    refuse(`--${flag} cannot be ${quote(text)}; ${suggest(text, choices)}`)
  );
}

/** `maxRounds` is the flag `max-rounds`. */
export const flagNameOf = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
