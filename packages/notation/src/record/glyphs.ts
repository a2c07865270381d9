// PGN's numeric annotation glyphs, and the symbols that annotators write for them.
import { DASHES, withPlainDashes } from "../text.js";

/** The judgements of a move: `$1` to `$6`. */
export const GLYPH_MARKS: readonly string[] = ["!", "?", "!!", "??", "!?", "?!"];
export const MAX_GLYPH = 255;

/** The first spelling is the one that is shown. Where PGN says White, read A. */
const SYMBOLS: Readonly<Record<number, readonly string[]>> = {
  7: ["□"],
  10: ["="],
  13: ["∞"],
  14: ["+=", "⩲", "+/="],
  15: ["=+", "⩱", "=/+"],
  16: ["±", "+/-"],
  17: ["∓", "-/+"],
  18: ["+-"],
  19: ["-+"],
  20: ["+--"],
  21: ["--+"],
  22: ["⨀", "⊙"],
  32: ["⟳"],
  36: ["↑"],
  44: ["=/∞", "=∞"],
  132: ["⇆"],
  138: ["⊕"],
  140: ["∆", "Δ"],
  142: ["⌓"],
  146: ["N", "TN"],
};

const GLYPHS = new Map([
  ...GLYPH_MARKS.map((mark, index) => [mark, index + 1] as const),
  ...Object.entries(SYMBOLS).flatMap(([glyph, symbols]) => symbols.map((symbol) => [symbol, Number(glyph)] as const)),
]);

/** What is meant as a glyph, though it may be none. */
export const GLYPH: RegExp = new RegExp(
  `[!?]+|\\$\\d+|T?N\\b|[□⩲⩱±∓⨀⊙⟳↑⇆⊕∆Δ⌓]|[${DASHES}/]*[+=∞][+=∞/${DASHES}]*`,
  "y",
);

export function glyphOf(text: string): number | undefined {
  const glyph = text[0] === "$" ? Number(text.slice(1)) : GLYPHS.get(withPlainDashes(text));
  return glyph !== undefined && glyph <= MAX_GLYPH ? glyph : undefined;
}

/** For people, to follow a move: `!? ±`. */
export function showGlyphs(glyphs: readonly number[]): string {
  const show = (glyph: number, index: number): string => {
    const symbol = GLYPH_MARKS[glyph - 1] ?? SYMBOLS[glyph]?.[0] ?? `$${glyph}`;
    return index === 0 && GLYPH_MARKS.includes(symbol) ? symbol : `\u00a0${symbol}`;
  };
  return glyphs.map(show).join("");
}
