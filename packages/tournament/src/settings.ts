import { HalmaError, type Variant } from "@halma/core";
import * as v from "valibot";
import type { Sprt } from "./stats/sprt.js";

/** How games are refereed. Together with a pairing, this decides a game. */
export interface Conditions {
  /** Each engine's full text, with its name and limits. */
  readonly engines: readonly string[];
  readonly seed: number;
  /** A game that is still open after this many rounds is unfinished. Null is the usual number for its board. */
  readonly maxRounds: number | null;
  /** Milliseconds by which a move may overrun its time. */
  readonly timeMargin: number;
  /** Milliseconds that a bot may take to start, or to move when its limit is not one of time. */
  readonly timeout: number;
}

export interface TournamentSettings extends Conditions {
  readonly variant: string;
  readonly schedule: "round-robin" | "gauntlet";
  readonly games: number;
  /** Random moves that open each game. */
  readonly openingPlies: number;
  /** A digest of the file of openings, if there is one. */
  readonly openings: string | null;
  readonly sprt: Sprt | null;
}

export const whole = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(least));

export const CONDITION_ENTRIES: { readonly [Name in keyof Conditions]: v.GenericSchema<Conditions[Name]> } = {
  engines: v.pipe(v.array(v.string()), v.minLength(1)) as v.GenericSchema<readonly string[]>,
  seed: whole(0),
  maxRounds: v.nullable(whole(1)),
  timeMargin: whole(0),
  timeout: whole(1),
};

export const USUAL_CONDITIONS: Omit<Conditions, "engines"> = {
  seed: 1,
  maxRounds: null,
  timeMargin: 500,
  timeout: 10_000,
};

export const usualMaxRounds = ({ size }: Variant): number => 15 * size;

export const CONDITIONS: v.GenericSchema<Conditions> = v.object(CONDITION_ENTRIES);

export const TOURNAMENT_SETTINGS: v.GenericSchema<TournamentSettings> = v.object({
  variant: v.string(),
  ...CONDITION_ENTRIES,
  schedule: v.picklist(["round-robin", "gauntlet"]),
  games: whole(1),
  openingPlies: whole(0),
  openings: v.nullable(v.string()),
  sprt: v.nullable(
    v.object({
      elo0: v.number(),
      elo1: v.number(),
      alpha: v.number(),
      beta: v.number(),
      model: v.picklist(["normalized", "logistic"]),
    }),
  ),
});

/** Stored data that has the shape of a schema, or an error that names the field that has not. */
export function readShape<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? "is missing" : `is wrong (${issue.message.slice(0, 100)})`;
  throw new HalmaError("bad-data", `${v.getDotPath(issue) ?? "the content"} ${fault}`);
}
