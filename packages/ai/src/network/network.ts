// A network as users meet it: a file, and the games that it plays.
import { parseVariant, type Variant } from "@halma/core";
import { checkArgument, fail } from "@halma/core/errors";
import { type OptionName, VARIANT_OPTIONS } from "@halma/core/rules";
import { BYTE_WEIGHT, HEAD_WEIGHT, type NetworkWeights, ROLES } from "./layout.js";

const FORMAT = "halma-network";
const VERSION = 1;
/** No training comes near it, and it keeps the layers' sums within their words. */
const MAX_WEIGHT = 2 ** 15;

export interface Network extends NetworkWeights {
  /** The variants that it was trained on. */
  readonly variants: readonly string[];
  /** How many positions of self-play it has learnt from. */
  readonly positions: number;
}

export interface StoredNetwork extends Omit<Network, "bytes" | "head"> {
  /** Base64. */
  readonly bytes: string;
  readonly head: readonly number[];
}

export function decodeNetwork({ variants, positions, pace, bytes, head }: StoredNetwork): Network {
  const text = atob(bytes);
  return {
    variants,
    positions,
    pace,
    bytes: new Int8Array(text.length).map((_, index) => text.charCodeAt(index)),
    head: Int32Array.from(head),
  };
}

export function formatNetwork({ variants, positions, pace, bytes, head }: Network): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte & 0xff)).join(""));
  const stored: StoredNetwork = { variants, positions, pace, bytes: base64, head: [...head] };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...stored })}\n`;
}

const isWeight = (value: unknown): boolean => Number.isInteger(value) && Math.abs(Number(value)) < MAX_WEIGHT;
const BASE64_LENGTH = 4 * Math.ceil(BYTE_WEIGHT.end / 3);

const FIELD_CHECKS: Readonly<Record<keyof StoredNetwork, (value: unknown) => boolean>> = {
  variants: (value) => Array.isArray(value) && value.length > 0 && value.every((name) => typeof name === "string"),
  positions: (value) => Number.isSafeInteger(value) && Number(value) >= 0,
  pace: isWeight,
  bytes: (value) => typeof value === "string" && value.length === BASE64_LENGTH && /^[A-Za-z\d+/]+={0,2}$/.test(value),
  head: (value) => Array.isArray(value) && value.length === ROLES * HEAD_WEIGHT.end && value.every(isWeight),
};

function parseJson(text: string): Record<string, unknown> | null {
  try {
    return JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? fail("bad-network", "the network is damaged: it is not whole JSON") : null;
  }
}

/** Reads the text of a file that `halma train` wrote. */
export function parseNetwork(text: string): Network {
  checkArgument("text", text);
  const stored = parseJson(text);
  if (stored?.format !== FORMAT) fail("bad-network", "it is not a network; halma train makes one");
  if (Number(stored.version) > VERSION)
    fail("newer-format", `the network has format ${Number(stored.version)}, which needs a newer Halma`);
  const checks = { version: (value: unknown) => value === VERSION, ...FIELD_CHECKS };
  const [wrong] = Object.entries(checks).find(([field, isRight]) => !isRight(stored[field])) ?? [];
  if (wrong) fail("bad-network", `the network is damaged: its field "${wrong}" is missing or wrong`);
  const network = decodeNetwork(stored as unknown as StoredNetwork);
  return { ...network, variants: network.variants.map((name) => parseVariant(name).name) };
}

/** Whether a network's values depend on an option. The others change a game too little to matter, or are the search's to obey. */
const IS_LEARNT: Readonly<Record<OptionName, boolean>> = {
  size: true,
  players: true,
  camp: true,
  teams: true,
  directions: true,
  jump: true,
  blocked: true,
  first: false,
  lock: false,
  win: false,
  "home-limit": false,
  "move-limit": false,
  "equal-turns": false,
  "play-on": false,
  "home-rule": false,
  handicap: false,
};

const LEARNT_OPTIONS = VARIANT_OPTIONS.filter(({ name }) => IS_LEARNT[name]);

const gameOf = (variant: Variant, players: number): string =>
  String([variant.board, ...LEARNT_OPTIONS.map(({ write }) => write({ ...variant, players }))]);

/** Which of the variants that a network learnt is the same game as this one. One for two plays solitaire as well. */
export function learntAs({ variants }: Pick<Network, "variants">, variant: Variant): string | undefined {
  const games = [gameOf(variant, variant.players), gameOf(variant, Math.max(2, variant.players))];
  return variants.find((name) => {
    const learnt = parseVariant(name);
    return games.includes(gameOf(learnt, learnt.players));
  });
}

export function checkNetworkPlays(network: Network, variant: Variant): void {
  if (!learntAs(network, variant))
    fail("bad-network", `the network is for ${network.variants.join(", ")}, and cannot play ${variant.name}`);
}
