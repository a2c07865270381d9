import { createError, type ErrorDetails, quote } from "./errors/halma-error.js";
import { suggest } from "./errors/wording.js";
import { seatName } from "./seat.js";
import { squareName } from "./square.js";
import { goalOf, homeOf, playerCountsOf, STAR_CAMPS } from "./topology/shape.js";
import { PRESET_NAMES, PRESETS, type PresetName, piecesEach, type Rules, seatsOf, type Variant } from "./variant.js";
import { optionsOf, VARIANT_OPTIONS } from "./variant-options.js";

const MAX_TEXT = 1000;

/** Reads a preset and its options, as in `classic:home-limit=40`. Throws a `HalmaError` that says what is wrong. */
export function parseVariant(text: string = "classic"): Variant {
  if (text.length > MAX_TEXT) refuse(`a variant's text may have at most ${MAX_TEXT} characters`);
  const plain = text
    .toLowerCase()
    .replaceAll("×", "x")
    .replace(/\p{Pd}/gu, "-");
  const [presetText, ...settings] = plain.split(":").map((part) => part.trim());
  const preset = readPreset(presetText.replace(/\s/g, ""));
  const rules = { ...PRESETS[preset], ...readSettings(settings, PRESETS[preset]) };
  if (rules.board === "star") checkStar(rules);
  else checkSquareBoard(rules);
  const changes = VARIANT_OPTIONS.filter(({ write }) => write(rules) !== write(PRESETS[preset]));
  const name = [preset, ...changes.map((option) => `${option.name}=${option.write(rules)}`)].join(":");
  return Object.freeze({ name, preset, ...rules, camp: Object.freeze([...rules.camp]) });
}

/** A variant with some options, by name, set anew. */
export function variantWith(variant: Variant, changes: Readonly<Record<string, string>>): Variant {
  const options = Object.fromEntries(optionsOf(variant).map(({ name, write }) => [name, write(variant)]));
  const settings = Object.entries({ ...options, ...changes }).map((option) => option.join("="));
  return parseVariant([variant.preset, ...settings].join(":"));
}

/** Whether two variants are the same game, whichever presets they start from. */
export function sameRules(a: Rules, b: Rules): boolean {
  return VARIANT_OPTIONS.every(({ write }) => write(a) === write(b));
}

function refuse(reason: string, details?: ErrorDetails): never {
  throw createError("bad-variant", reason, details);
}

function readPreset(text: string): PresetName {
  const preset = PRESET_NAMES.find((name) => name === text);
  if (preset) return preset;
  if (/=|^(\d+)x\1$/.test(text)) refuse("a variant is a preset, with options after colons, as in classic:size=12");
  refuse(`there is no preset ${quote(text)}; ${suggest(text, PRESET_NAMES)}`);
}

function readSettings(settings: readonly string[], preset: Rules): Partial<Rules> {
  const rules: Partial<Rules> = {};
  const seen = new Set<string>();
  const names = VARIANT_OPTIONS.map(({ name }) => name);
  for (const setting of settings) {
    const [name, ...rest] = setting.split("=").map((part) => part.trim());
    const value = rest.join("=");
    const option = VARIANT_OPTIONS[names.indexOf(name)];
    if (setting === "") refuse("an option must follow each colon, as in 8x8:win=full");
    if (!option) refuse(`there is no option ${quote(name)}; ${suggest(name, names)}`);
    if (!optionsOf(preset).includes(option)) refuse(`the star takes no ${name}: it has 121 holes and six directions`);
    if (seen.has(name)) refuse(`the option ${name} is given twice`);
    if (value === "") refuse(`${name} needs a value: ${option.values}`);
    seen.add(name);
    const rule = option.read(value);
    if (!rule) refuse(`${name} cannot be ${quote(value)}; it takes ${option.values}`, { fault: `bad-${name}` });
    Object.assign(rules, rule);
  }
  return rules;
}

function checkOptionsAgree({ players, teams, first, equalTurns, playOn }: Rules): void {
  if (teams && players !== 4) refuse(`teams need four players, not ${players}`);
  if (first >= players) refuse(`first=${seatName(first)} names a seat that is not played with players=${players}`);
  if (equalTurns && players !== 2) refuse(`equal-turns is for two players, not ${players}`);
  if (playOn && (players < 3 || teams)) refuse("play-on is for three or more players without teams");
}

function checkStar(rules: Rules): void {
  const { players, homeRule } = rules;
  const camp = rules.camp.join("-");
  if (!playerCountsOf(rules).includes(players)) refuse(`the star is for 1, 2, 3, 4 or 6 players, not ${players}`);
  checkOptionsAgree(rules);
  if (!STAR_CAMPS.includes(camp))
    refuse(`a camp on the star is a triangle, one of ${STAR_CAMPS.join(", ")}; not ${camp}`);
  if (camp === STAR_CAMPS.at(-1) && players > 3) {
    refuse(`the camp ${camp} is for up to three players: neighbouring homes would share a hole`);
  }
  if (homeRule === "forced-exit")
    refuse("home-rule=forced-exit needs the corner of a square board; the star has no-return");
}

function checkSquareBoard(rules: Rules): void {
  const { players, directions } = rules;
  if (!playerCountsOf(rules).includes(players)) {
    refuse(`a square board is for 1 to 4 players, not ${players}; six can play on the star`);
  }
  checkOptionsAgree(rules);
  if (directions === 6 && players > 2) refuse(`directions=6 is for one or two players, not ${players}`);
  checkCampsFit(rules);
}

function checkCampsFit(rules: Rules): void {
  const { size, camp, players } = rules;
  const label = `the camp ${camp.join("-")}`;
  const board = `the ${size}×${size} board`;
  // Checked on the numbers, which may be far too large to lay out.
  if (camp.length > size || Math.max(...camp) > size) refuse(`${label} leaves ${board}`, { fault: "camp-outside" });
  const homes = seatsOf(rules).flatMap((seat) => homeOf(rules, seat));
  // A solitaire's goal is nobody's home, and must still be clear of its own.
  const camps = players === 1 ? [...homes, ...goalOf(rules, 0)] : homes;
  const shared = camps.find((square, index) => camps.indexOf(square) !== index);
  if (shared !== undefined)
    refuse(`${label} is too big for ${board}: the camps overlap at ${squareName(shared)}`, {
      fault: "camps-overlap",
      square: squareName(shared),
    });
  if (piecesEach(rules) * players >= size * size)
    refuse(`${label} fills ${board}, so nothing could move`, { fault: "board-full" });
}
