import { createError, type ErrorDetails, quote } from "./errors/halma-error.js";
import { suggest } from "./errors/wording.js";
import { seatName } from "./seat.js";
import { fileOf, rankOf, type Square, squareAt, squareName } from "./square.js";
import { DIRECTIONS } from "./topology/directions.js";
import { goalOf, homeOf, imagesOf, playerCountsOf, shapeOf, starCampsOf } from "./topology/shape.js";
import { PRESET_NAMES, PRESETS, type PresetName, piecesEach, type Rules, seatsOf, type Variant } from "./variant.js";
import { optionsOf, VARIANT_OPTIONS } from "./variant-options.js";

const MAX_TEXT = 2000;

/** Reads a preset and its options, as in `classic:home-limit=40`. Throws a `HalmaError` that says what is wrong. */
export function parseVariant(text: string = "classic"): Variant {
  if (text.length > MAX_TEXT) refuse(`a variant's text may have at most ${MAX_TEXT} characters`);
  const plain = text
    .toLowerCase()
    .replaceAll("×", "x")
    .replace(/\p{Pd}/gu, "-");
  const [presetText, ...settings] = plain.split(":").map((part) => part.trim());
  const preset = readPreset(presetText.replace(/\s/g, ""));
  const given = { ...PRESETS[preset], ...readSettings(settings, PRESETS[preset]) };
  if (given.board === "star") checkStar(given);
  else checkSquareBoard(given);
  const rules = { ...given, blocked: blockedWithImages(given) };
  checkWayIsOpen(rules);
  const changes = VARIANT_OPTIONS.filter(({ write }) => write(rules) !== write(PRESETS[preset]));
  const name = [preset, ...changes.map((option) => `${option.name}=${option.write(rules)}`)].join(":");
  const [camp, blocked, handicap] = [rules.camp, rules.blocked, rules.handicap].map((list) => Object.freeze([...list]));
  return Object.freeze({ name, preset, ...rules, camp, blocked, handicap });
}

/** A variant with some options, by name, set anew. */
export function variantWith(variant: Variant, changes: Readonly<Record<string, string>>): Variant {
  const options = Object.fromEntries(optionsOf(variant).map(({ name, write }) => [name, write(variant)]));
  const settings = Object.entries({ ...options, ...changes }).map((option) => option.join("="));
  return parseVariant([variant.preset, ...settings].join(":"));
}

/** Without the rules that forbid moves, so that every move can be played backwards. */
export function reversibleVariantOf(variant: Variant): Variant {
  return variantWith(variant, { lock: "off", "home-rule": "off", handicap: "off" });
}

/** Whether two variants are the same game, whichever presets they start from. */
export function sameRules(a: Rules, b: Rules): boolean {
  return a.board === b.board && VARIANT_OPTIONS.every(({ write }) => write(a) === write(b));
}

function refuse(reason: string, details?: ErrorDetails): never {
  throw createError("bad-variant", reason, details);
}

function readPreset(text: string): PresetName {
  const preset = PRESET_NAMES.find((name) => name === text);
  if (preset) return preset;
  if (/^\d{1,2}x\d{1,2}$/.test(text)) refuse(`there is no preset ${text}; for that size, write 8x8:size=${text}`);
  if (text.includes("=")) refuse("a variant is a preset, with options after colons, as in classic:size=12");
  refuse(`there is no preset ${quote(text)}; ${suggest(text, PRESET_NAMES)}`);
}

function readSettings(settings: readonly string[], preset: Rules): Partial<Rules> {
  const rules: Partial<Rules> = {};
  const seen = new Set<string>();
  const names = VARIANT_OPTIONS.map(({ name }) => name);
  for (const setting of settings) {
    const [name, ...rest] = setting.split("=").map((part) => part.trim());
    const value = rest.join("=");
    const option = VARIANT_OPTIONS.find((known) => known.name === name);
    if (setting === "") refuse("an option must follow each colon, as in 8x8:win=full");
    if (!option) refuse(`there is no option ${quote(name)}; ${suggest(name, names)}`);
    if (!optionsOf(preset).includes(option))
      refuse(`the star takes no ${name}: it has six directions, and all of its holes are open`);
    if (seen.has(name)) refuse(`the option ${name} is given twice`);
    if (value === "") refuse(`${name} needs a value: ${option.values}`);
    seen.add(name);
    const rule = option.read(value, preset.board);
    if (!rule) refuse(`${name} cannot be ${quote(value)}; it takes ${option.values}`, { fault: `bad-${name}` });
    Object.assign(rules, rule);
  }
  return rules;
}

function checkOptionsAgree({ players, teams, first, equalTurns, playOn, handicap }: Rules): void {
  if (handicap.length > 0 && handicap.length !== players)
    refuse(`a handicap has a number for each of the ${players} seats, unlike ${handicap.join("-")}`, {
      fault: "bad-handicap",
    });
  if (teams && players !== 4) refuse(`teams need four players, not ${players}`);
  if (first >= players) refuse(`first=${seatName(first)} names a seat that is not played with players=${players}`);
  if (equalTurns && players !== 2) refuse(`equal-turns is for two players, not ${players}`);
  if (playOn && (players < 3 || teams)) refuse("play-on is for three or more players without teams");
}

function checkStar(rules: Rules): void {
  const { size, players, homeRule } = rules;
  const camp = rules.camp.join("-");
  if (!playerCountsOf(rules).includes(players)) refuse(`the star is for 1, 2, 3, 4 or 6 players, not ${players}`);
  checkOptionsAgree(rules);
  const camps = starCampsOf({ size, players: 1 });
  if (!camps.includes(camp))
    refuse(`a camp on the star of size ${size} is a triangle, so give camp= one of ${camps.join(", ")}; not ${camp}`);
  if (!starCampsOf(rules).includes(camp))
    refuse(
      `the camp ${camp} is for up to three players on this star: neighbouring homes would share a hole, unlike with camp=${camps.at(-2)}`,
    );
  if (homeRule === "forced-exit")
    refuse("home-rule=forced-exit needs the corner of a square board; the star has no-return");
}

function checkSquareBoard(rules: Rules): void {
  const { files, ranks, players, directions } = rules;
  if (!playerCountsOf(rules).includes(players)) {
    refuse(`a square board is for 1 to 4 players, not ${players}; six can play on the star`);
  }
  checkOptionsAgree(rules);
  if (directions === 6 && players > 2) refuse(`directions=6 is for one or two players, not ${players}`);
  if (files !== ranks && players > 2) refuse(`a board of ${files}×${ranks} is for one or two players, not ${players}`);
  checkCampsFit(rules);
}

function checkCampsFit(rules: Rules): void {
  const { files, ranks, camp, players } = rules;
  const label = `the camp ${camp.join("-")}`;
  const board = `the ${files}×${ranks} board`;
  // Checked on the numbers, which may be far too large to lay out.
  if (camp.length > ranks || Math.max(...camp) > files) refuse(`${label} leaves ${board}`, { fault: "camp-outside" });
  const homes = seatsOf(rules).flatMap((seat) => homeOf(rules, seat));
  // A solitaire's goal is nobody's home, and must still be clear of its own.
  const camps = players === 1 ? [...homes, ...goalOf(rules, 0)] : homes;
  const shared = camps.find((square, index) => camps.indexOf(square) !== index);
  if (shared !== undefined)
    refuse(`${label} is too big for ${board}: the camps overlap at ${squareName(shared)}`, {
      fault: "camps-overlap",
      square: squareName(shared),
    });
  if (piecesEach(rules) * players >= files * ranks)
    refuse(`${label} fills ${board}, so nothing could move`, { fault: "board-full" });
}

function blockedWithImages(rules: Rules): Square[] {
  if (rules.blocked.length === 0) return [];
  const shape = shapeOf(rules);
  const camps = seatsOf(rules).flatMap((seat) => [...homeOf(rules, seat), ...goalOf(rules, seat)]);
  const images = rules.blocked.flatMap((square) => {
    const name = squareName(square);
    if (!shape.has(fileOf(square), rankOf(square))) refuse(`the blocked square ${name} is not on ${shape.label}`);
    if (camps.includes(square))
      refuse(`${name} is in a camp, and cannot be blocked`, { fault: "blocked-camp", square: name });
    return imagesOf(rules, square);
  });
  return [...new Set(images)].sort((a, b) => a - b);
}

function checkWayIsOpen(rules: Rules): void {
  if (rules.blocked.length === 0) return;
  const shape = shapeOf(rules);
  const reached = new Set(homeOf(rules, 0));
  for (const square of reached) {
    for (const [files, ranks] of DIRECTIONS.slice(0, rules.directions)) {
      const next = [fileOf(square) + files, rankOf(square) + ranks] as const;
      if (shape.isOpen(...next)) reached.add(squareAt(...next));
    }
  }
  if (!reached.has(goalOf(rules, 0)[0]))
    refuse("the blocked squares cut a home off from its goal", { fault: "cut-off" });
  if (reached.size <= piecesEach(rules) * rules.players)
    refuse("the pieces fill all that is not blocked, so nothing could move", { fault: "board-full" });
}
