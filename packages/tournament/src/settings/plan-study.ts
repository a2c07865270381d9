import { NEAR_BEST } from "@halma/ai/bots";
import { type Position, play, type Variant } from "@halma/core";
import { createError, fail, isHalmaError, plural, quote } from "@halma/core/errors";
import { Random } from "@halma/core/random";
import { variantWith } from "@halma/core/rules";
import { parseMove, parsePosition } from "@halma/notation";
import { DEFAULT_STUDY, MAX_STUDY_GAMES, MAX_VARIANTS, type Opening, type PlayedStudy } from "./study.js";
import { type EngineChoices, planEngines } from "./study-engines.js";
import { DEFAULT_CONDITIONS } from "./tournament.js";

function refuse(reason: string): never {
  throw createError("bad-sweep", reason);
}

function checkCount(count: number): void {
  if (count > MAX_VARIANTS) refuse(`that makes ${count} variants, and a study may have at most ${MAX_VARIANTS}`);
}

/** A value, or a range such as `8..12` or `20..60/10`. */
function expand(text: string): string[] {
  if (!text.includes("..")) return [text];
  const [, ...parts] = /^(\d+)\.\.(\d+)(?:\/(\d+))?$/.exec(text) ?? [];
  const [from, to, step] = [parts[0], parts[1], parts[2] ?? 1].map(Number);
  if (!(from <= to && step > 0)) refuse(`a range goes upwards, as in 8..12 or 20..60/10, not ${quote(text)}`);
  const length = Math.floor((to - from) / step) + 1;
  checkCount(length);
  return Array.from({ length }, (_, index) => String(from + index * step));
}

/** Each variant with each value of each `OPTION=VALUE,VALUE…`. */
export function sweep(variants: readonly Variant[], sweeps: readonly string[]): Variant[] {
  let changes: Record<string, string>[] = [{}];
  for (const text of sweeps) {
    const [, name, list] =
      /^([^=:]+)=([^=:]+)$/.exec(text.toLowerCase().replace(/\s/g, "").replaceAll("…", "..")) ?? [];
    if (!name)
      refuse(`a sweep is an option and its values, as in home-limit=off,30,40 or size=8..12, not ${quote(text)}`);
    if (Object.hasOwn(changes[0], name)) refuse(`${name} is swept twice`);
    const values = list.split(",").flatMap(expand);
    checkCount(variants.length * changes.length * values.length);
    changes = changes.flatMap((change) => values.map((value) => ({ ...change, [name]: value })));
  }
  checkCount(variants.length);
  const all = variants.flatMap((variant) => changes.map((change) => variantWith(variant, change)));
  return [...new Map(all.map((variant) => [variant.name, variant])).values()];
}

/** What a study may be asked for. Whatever is left out takes its default. */
interface StudyOptions extends Partial<Omit<PlayedStudy, "variants" | "openings" | "enginesByVariant">>, EngineChoices {
  readonly variants: readonly Variant[];
}

const MAX_INTERVAL_GAMES = 15_000;

/** A study's openings are stored with its settings. */
const MAX_BOOK = 10_000;
const MAX_LABEL = 24;

function checkBook(book: readonly Opening[], { variants, first = "fixed" }: StudyOptions): void {
  if (book.length > MAX_BOOK) fail("too-large", `a study may have at most 10,000 openings, not ${book.length}`);
  for (const variant of variants) {
    for (const [index, { start, moves }] of book.entries()) {
      const name = book.length > 1 ? `opening ${index + 1}` : "the start";
      let position: Position;
      try {
        position = moves.reduce((before, text) => play(before, parseMove(text, before)), parsePosition(start, variant));
      } catch (error) {
        if (!isHalmaError(error)) throw error;
        fail("bad-openings", `${name} does not fit ${variant.name}: ${error.reason}`);
      }
      if (position.places) fail("bad-openings", `${name} is over in ${variant.name}, so it cannot open a game`);
      if (first !== "fixed" && moves.length + position.done.length > 0) {
        fail(
          "bad-openings",
          `${name} has moves or seats that have left, so another seat cannot move first; leave out --first`,
        );
      }
    }
  }
}

function checkLabels(labels: readonly string[], variants: readonly Variant[]): void {
  if (labels.length !== variants.length) {
    fail("bad-usage", `give one label for each variant, in this order: ${variants.map(({ name }) => name).join(", ")}`);
  }
  for (const [index, label] of labels.entries()) {
    if (label.trim() === "" || label.length > MAX_LABEL || /\p{Cc}/u.test(label)) {
      fail("bad-usage", `a label is 1 to ${MAX_LABEL} printable characters, unlike ${quote(label)}`);
    }
    if (labels.indexOf(label) < index) fail("bad-usage", `the label ${quote(label)} is given twice`);
  }
}

function describeBook(book: readonly Opening[], openingRounds: number): string {
  if (book.length === 1 && book[0].moves.length === 0)
    return `from ${book[0].start}, then ${describeOpenings(openingRounds)}`;
  const varied = describeOpenings(openingRounds || DEFAULT_STUDY.openingRounds);
  return `${book.length} from a file, ${openingRounds > 0 ? "each" : "and any that is used again"} followed by ${varied}`;
}

function describeOpenings(openingRounds: number): string {
  if (openingRounds === 0) return "not varied";
  const { moves, depth, loss } = NEAR_BEST;
  return `${plural(openingRounds, "round")} drawn among the ${moves} best moves at depth ${depth}, none over ${loss} of a move worse than the best`;
}

/** The settings of a study, for the command and the Lab alike. */
export function planStudy(options: StudyOptions): PlayedStudy {
  const { variants, strengths, interval = null, book, labels, seed = DEFAULT_CONDITIONS.seed } = options;
  const { openingRounds = book && book.length > 1 ? 0 : DEFAULT_STUDY.openingRounds } = options;
  if (book) checkBook(book, options);
  if (labels) checkLabels(labels, variants);
  const games = options.games ?? (interval === null ? DEFAULT_STUDY.games : MAX_INTERVAL_GAMES);
  // Neighbouring strengths also play each other.
  const seriesEach = strengths ? 2 * strengths.length - 1 : 1;
  if (games * variants.length * seriesEach > MAX_STUDY_GAMES) {
    fail("too-large", "a study may have at most 1,000,000 games over all its variants; lower --games");
  }
  return {
    variants: variants.map(({ name }) => name),
    ...planEngines(variants, options),
    games,
    interval,
    first: options.first ?? "fixed",
    openingRounds,
    openings: book ? describeBook(book, openingRounds) : describeOpenings(openingRounds),
    ...(book && { book: new Random(seed).shuffled(book) }),
    ...(labels && { labels }),
    seed,
    maxRounds: options.maxRounds ?? DEFAULT_CONDITIONS.maxRounds,
    timeMargin: options.timeMargin ?? DEFAULT_CONDITIONS.timeMargin,
    timeout: options.timeout ?? DEFAULT_CONDITIONS.timeout,
  };
}
