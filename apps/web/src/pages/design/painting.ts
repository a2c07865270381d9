// What a stroke on the board does to a variant. Each throws if the result could not be played.
import { fileOf, rankOf, type Square, squareName, type Variant } from "@halma/core";
import { seatsOf, starCampsOf, variantWith } from "@halma/core/rules";
import { imagesOf, topologyOf } from "@halma/core/topology";

/** A square as the nearest camp's owner sees it, since all camps are alike and any of them may be painted. */
function nearestView(variant: Variant, square: Square): Square {
  const topology = topologyOf(variant);
  const views =
    variant.board === "star"
      ? seatsOf(variant).map((seat) => topology.viewOf(seat, square))
      : imagesOf(variant, square);
  return views.reduce((best, view) => (topology.advanceOf(0, view) < topology.advanceOf(0, best) ? view : best));
}

export interface Brush {
  covers(variant: Variant, square: Square): boolean;
  paint(variant: Variant, square: Square, isOn: boolean): Variant;
}

export const CAMP_BRUSH: Brush = {
  covers: (variant, square) => topologyOf(variant).homes[0].includes(nearestView(variant, square)),
  paint(variant, square, isOn) {
    const view = nearestView(variant, square);
    const rank = rankOf(view);
    if (variant.board === "star") {
      const camps = starCampsOf(variant);
      return variantWith(variant, { camp: camps[Math.max(0, Math.min(camps.length - 1, isOn ? rank : rank - 1))] });
    }
    // A camp is rows that begin at the edge, with none missing.
    const length = fileOf(view) + Number(isOn);
    const rows = Array.from({ length: Math.max(variant.camp.length, rank + 1) }, (_, row) => variant.camp[row] ?? 1);
    const camp = length > 0 ? rows.with(rank, length) : rows.slice(0, rank);
    return variantWith(variant, { camp: camp.join("-") || "1" });
  },
};

export const BLOCK_BRUSH: Brush = {
  covers: ({ blocked }, square) => blocked.includes(square),
  paint(variant, square, isOn) {
    const images = imagesOf(variant, square);
    const blocked = isOn ? [...variant.blocked, square] : variant.blocked.filter((other) => !images.includes(other));
    return variantWith(variant, { blocked: blocked.map(squareName).join("-") || "off" });
  },
};
