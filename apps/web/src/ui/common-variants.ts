import { PRESET_NAMES, parseVariant, type Variant } from "@halma/core";

const STAR_SEATINGS = ["players=3", "players=4", "players=4:teams=on", "players=6", "players=1"];

/** What lists of games offer, and what is tried on a text that names no rules. */
export const COMMON_VARIANTS: readonly Variant[] = PRESET_NAMES.flatMap((preset) =>
  preset === "star" ? [preset, ...STAR_SEATINGS.map((seating) => `star:${seating}`)] : [preset],
).map((text) => parseVariant(text));
