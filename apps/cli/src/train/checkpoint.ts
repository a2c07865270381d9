// What a training keeps beside its network, so that it can go on exactly where it stopped.

import { existsSync, readFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Network } from "@halma/ai";
import {
  formatNetwork,
  type GamesTask,
  initialState,
  learntAs,
  MAX_HEAD_START,
  networkFor,
  type TrainerState,
  trainingVariantOf,
} from "@halma/ai/training";
import { PRESET_NAMES, parseVariant, type Variant } from "@halma/core";
import { quote } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { digestOf, replaceFile } from "@halma/node/files";
import { readNetwork } from "@halma/runner/engine-files";
import { DEFAULT_SEED } from "../flags.js";
import { type Trial, trialAfter } from "./promotion.js";
import { digestOfData } from "./scored-positions.js";

const FORMAT = "halma-training";
const VERSION = 1;
const DIGEST_LENGTH = digestOf("").length;

/** What a training is asked for. Whatever is left out is as the checkpoint has it. */
export interface Recipe {
  readonly out: string;
  readonly variants?: readonly Variant[];
  readonly seed?: number;
  readonly from?: string;
  readonly data: readonly string[];
}

export interface Checkpoint {
  /** As the user named them. */
  readonly variants: readonly string[];
  /** Digests of what it started from. */
  readonly from: string | undefined;
  readonly data: string | undefined;
  hasLearntData: boolean;
  readonly state: TrainerState;
  /** The next generation's games. */
  tasks: readonly GamesTask[] | undefined;
  /** The network to beat: the last to be promoted, or the one that the training started from. */
  parent: Network | undefined;
  /** The one before it, which the file still holds if the run was killed between its two writes. */
  replaced: Network | undefined;
  readonly trials: Trial[];
  /** In positions. */
  nextTrial: number;
}

const checkpointPathOf = (out: string): string => `${out}.checkpoint`;

export function saveCheckpoint(out: string, checkpoint: Checkpoint): Promise<void> {
  const body = serialize({ format: FORMAT, version: VERSION, checkpoint });
  return replaceFile(checkpointPathOf(out), Buffer.concat([Buffer.from(digestOf(body)), body]));
}

function readCheckpoint(path: string): Checkpoint {
  const bytes = readFileSync(path);
  const body = bytes.subarray(DIGEST_LENGTH);
  if (bytes.toString("latin1", 0, DIGEST_LENGTH) !== digestOf(body))
    refuse("it is damaged; delete it to go on from the network alone");
  const { version, checkpoint } = deserialize(body);
  return version === VERSION ? checkpoint : refuse("it needs a newer Halma; delete it to go on from the network alone");
}

/** `from` names a file, or else a preset. */
function readStart(from: string): Network {
  const preset = existsSync(from) ? undefined : PRESET_NAMES.find((name) => name === from.toLowerCase());
  const shipped = preset && networkFor(parseVariant(preset));
  if (!shipped && !existsSync(from)) refuse(`--from ${quote(from)} is no file, nor one of ${PRESET_NAMES.join(", ")}`);
  return shipped ?? readNetwork(from);
}

const namesOf = (variants: readonly Variant[]): string[] => [...new Set(variants.map(({ name }) => name))];

/** Variants that share a network must share its tables of squares. */
function checkShareBoard([first, ...others]: readonly Variant[]): void {
  const boardOf = ({ board, files, ranks, directions, jump }: Variant): string =>
    String([board, files, ranks, directions, jump]);
  const stranger = others.find((other) => boardOf(other) !== boardOf(first));
  if (stranger)
    refuse(`${first.name} and ${stranger.name} differ in their board or moves, so each needs its own network`);
}

function begin({ out, variants: asked, seed = DEFAULT_SEED }: Recipe, from?: Network, data?: string): Checkpoint {
  const own = existsSync(out) ? readNetwork(out) : undefined;
  if (own && from) refuse(`${out} is a network already; leave out --from to go on from it, or choose another --out`);
  const variants = asked ?? (own?.variants ?? ["classic"]).map((name) => parseVariant(name));
  checkShareBoard(variants);
  const start = own ?? from;
  const isKnown = (variant: Variant): boolean => start !== undefined && learntAs(start, variant) !== undefined;
  const isKept = (name: string): boolean => learntAs({ variants: namesOf(variants) }, parseVariant(name)) !== undefined;
  if (own && !(variants.every(isKnown) && own.variants.every(isKept)))
    refuse(
      `${out} is a network for ${own.variants.join(", ")}, not for ${namesOf(variants).join(", ")}; choose another --out`,
    );
  const experience = from && (variants.every(isKnown) ? from.positions : Math.min(MAX_HEAD_START, from.positions / 10));
  const state = initialState(variants.map(trainingVariantOf), seed, start);
  return {
    variants: namesOf(variants),
    from: from && digestOf(formatNetwork(from)),
    data,
    hasLearntData: data === undefined,
    state: { ...state, headStart: experience ?? 0, positions: own?.positions ?? 0 },
    nextTrial: trialAfter(own?.positions ?? 0),
    tasks: undefined,
    parent: start && { ...start, variants: namesOf(variants) },
    replaced: undefined,
    trials: [],
  };
}

/** The training that a recipe asks for: the one that was begun at `out`, or a new one. */
export async function openCheckpoint(recipe: Recipe): Promise<Checkpoint> {
  const { out, variants, seed } = recipe;
  const from = recipe.from === undefined ? undefined : readStart(recipe.from);
  const data = recipe.data.length > 0 ? await digestOfData(recipe.data) : undefined;
  const path = checkpointPathOf(out);
  if (!existsSync(path)) return begin(recipe, from, data);

  const saved = await attributeTo(path, () => readCheckpoint(path));
  const refuseOther = (what: string): never =>
    refuse(`${out} was begun ${what}; give the same, or choose another --out`);
  if (variants && String(namesOf(variants)) !== String(saved.variants))
    refuseOther(`for ${saved.variants.join(", ")}, not ${namesOf(variants).join(", ")}`);
  if (seed !== undefined && seed !== saved.state.seed) refuseOther(`with --seed ${saved.state.seed}`);
  if (from && digestOf(formatNetwork(from)) !== saved.from)
    refuseOther(saved.from ? "with another --from" : "without --from");
  if ((data || !saved.hasLearntData) && data !== saved.data)
    refuseOther(saved.data ? "with other --data" : "without --data");
  const isPromoted = (network: Network): boolean =>
    [saved.parent, saved.replaced].some((known) => known && formatNetwork(known) === formatNetwork(network));
  if (existsSync(out) && !isPromoted(readNetwork(out)))
    refuse(`${out} is not the network that ${path} belongs to; delete the checkpoint to go on from the network`);
  return saved;
}
