import * as v from "valibot";
import { FIRST_PLAYERS, type StudySettings } from "./study.js";
import { CLOCK_KINDS, type Conditions, SCHEDULES, type TournamentSettings } from "./tournament.js";

const whole = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(least));

const CONDITION_ENTRIES: { readonly [Name in keyof Required<Conditions>]: v.GenericSchema<Conditions[Name]> } = {
  engines: v.pipe(v.array(v.string()), v.minLength(1)) as v.GenericSchema<readonly string[]>,
  seed: whole(0),
  maxRounds: v.nullable(whole(1)),
  timeMargin: whole(0),
  timeout: whole(1),
  clockKind: v.optional(v.picklist(CLOCK_KINDS)),
  memory: v.optional(whole(1)),
};

export const CONDITIONS: v.GenericSchema<Conditions> = v.object(CONDITION_ENTRIES);

export const TOURNAMENT_SETTINGS: v.GenericSchema<TournamentSettings> = v.object({
  variant: v.string(),
  ...CONDITION_ENTRIES,
  schedule: v.picklist(SCHEDULES),
  sample: v.optional(v.object({ engines: whole(2), rivals: whole(1) })),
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
  openingsPerCycle: v.optional(whole(1)),
  skipped: v.optional(
    v.array(
      v.object({
        name: v.string(),
        reason: v.string(),
        publicText: v.optional(v.string()),
        digest: v.optional(v.string()),
      }),
    ),
  ),
  firstId: v.optional(whole(0)),
  replaced: v.optional(v.array(v.object({ name: v.string(), beforeId: whole(0) }))),
  withdrawn: v.optional(v.array(v.object({ name: v.string(), entry: v.optional(whole(0)) }))),
});

const PLAYED_STUDY = v.object({
  variants: v.pipe(v.array(v.string()), v.minLength(1)),
  ...CONDITION_ENTRIES,
  games: whole(1),
  interval: v.nullable(v.number()),
  first: v.picklist(FIRST_PLAYERS),
  openingRounds: whole(0),
  openings: v.string(),
  book: v.optional(v.pipe(v.array(v.object({ start: v.string(), moves: v.array(v.string()) })), v.minLength(1))),
  labels: v.optional(v.array(v.string())),
  strengths: v.optional(v.array(whole(1))),
  enginesByVariant: v.optional(v.array(v.array(whole(0)))),
});

export const STUDY_SETTINGS: v.GenericSchema<StudySettings> = v.lazy((data) =>
  data instanceof Object && "file" in data ? v.object({ file: v.string(), digest: v.string() }) : PLAYED_STUDY,
);
